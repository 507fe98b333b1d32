// A regression, written in the ways that people most often do. The data is simulated.
data {
  int<lower=0> N;
  vector<lower=0>[N] y;
  array[N] int<lower=0, upper=1> treated;
  matrix[N, 2] X;
}
transformed data {
  vector[N] log_y = log(y);
  vector[N] z = (X[:, 1] - mean(X[:, 1])) / sd(X[:, 1]);
  vector[N] both;
  for (n in 1:N) {
    both[n] = treated[n] == 1 ? z[n] : 0;
  }
}
parameters {
  vector[3] beta;
  array[2] real gamma;
  real<lower=0> sigma;
}
model {
  sigma ~ cauchy(0, 2.5);
  target += student_t_lpdf(gamma | 3, 0, 5);
  log_y ~ normal(beta[1] + beta[2] * z + beta[3] * both, sigma);
  for (n in 2:N) {
    X[n, 2] ~ normal(gamma[1] + gamma[2] * X[n - 1, 2], sigma);
  }
}
