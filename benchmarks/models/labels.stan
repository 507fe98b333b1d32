// A mixture with a label for each row, on simulated data.
data {
  int N;
}
transformed data {
  vector[N] y;
  for (n in 1:N) {
    y[n] = normal_rng(4 * bernoulli_rng(0.3), 1);
  }
}
parameters {
  simplex[2] share;
  ordered[2] mu;
  array[N] int<lower=1, upper=2> z;
}
model {
  mu ~ normal(0, 5);
  z ~ categorical(share);
  y ~ normal(mu[z], 1);
}
