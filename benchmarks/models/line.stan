// A linear regression on simulated data.
data {
  int N;
}
transformed data {
  vector[N] x;
  vector[N] y;
  for (n in 1:N) {
    x[n] = std_normal_rng();
    y[n] = normal_rng(1 + 2 * x[n], 1);
  }
}
parameters {
  real alpha;
  real beta;
  real<lower=0> sigma;
}
model {
  [alpha, beta, sigma] ~ normal(0, 5);
  y ~ normal(alpha + beta * x, sigma);
}
