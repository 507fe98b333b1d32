// The yield of fruit trees, in kilograms, with a level for each orchard. The data is simulated.
data {
  int<lower=0> N;
  int<lower=0> K;
  int<lower=1> J;
  array[N] int<lower=1, upper=J> orchard;
  matrix[N, K] X;
  vector[N] y;
}
parameters {
  real mu;
  real<lower=0> tau;
  vector[J] alpha;
  vector[K] beta;
  real<lower=0> sigma;
}
model {
  mu ~ normal(20, 10);
  tau ~ normal(0, 10);
  alpha ~ normal(mu, tau);
  beta ~ normal(0, 10);
  sigma ~ normal(0, 10);
  y ~ normal(alpha[orchard] + X * beta, sigma);
}
