// Truncation: continuous and discrete, one-sided and two-sided, vectorized, and of a user's density.
functions {
  real decay_lpdf(real y, real rate) { return log(rate) - rate * y; }
  real decay_lcdf(real y, real rate) { return log1m_exp(-rate * y); }
  real decay_lccdf(real y, real rate) { return -rate * y; }
  real waits_lpmf(int n, real p) { return n * log1m(p) + log(p); }
  real waits_lcdf(int n, real p) { return log1m_exp((n + 1) * log1m(p)); }
  real waits_lccdf(int n, real p) { return (n + 1) * log1m(p); }
}
data {
  vector[3] y;
  array[3] int n;
}
parameters {
  real mu;
  vector[3] means;
  real<lower=0> sigma;
  real<upper=0.2> low;
  real<lower=0, upper=1> p;
  vector<lower=0>[2] free;
}
model {
  mu ~ normal(0, 1);
  means ~ normal(0, 1);
  sigma ~ lognormal(0, 0.3);
  low ~ normal(0, 1);
  y[1] ~ normal(mu, sigma) T[low, ];
  y[2] ~ normal(mu, sigma) T[ , 3];
  y[3] ~ normal(mu, sigma) T[ , ];
  y ~ normal(mu, sigma) T[low, 3];
  y ~ logistic(means, sigma) T[0, ];
  y ~ cauchy(means, sigma) T[ , 4];
  y ~ normal(means, sigma) T[low, 3];
  y[1] ~ normal(means, sigma) T[0, 3];
  y[1:0] ~ normal(mu, sigma) T[0, 3];
  free ~ normal(mu, sigma) T[0, ];
  n[1] ~ poisson(sigma) T[1, ];
  n ~ poisson(sigma) T[1, 6];
  n ~ poisson(exp(means)) T[1, ];
  n ~ binomial(8, p) T[ , 5];
  n[2] ~ exponential(sigma) T[1, 6];
  y[2] ~ decay(sigma) T[0.1, 3];
  y[2] ~ decay(sigma) T[0.1, ];
  n[3] ~ waits(p) T[1, 7];
  n[3] ~ waits(p) T[1, ];
}
