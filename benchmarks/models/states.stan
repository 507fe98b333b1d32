// A hidden Markov model with a state for each row, on simulated data.
data {
  int N;
}
transformed data {
  vector[N] y;
  for (n in 1:N) {
    y[n] = normal_rng(3 * (n %/% 20 % 2), 1);
  }
}
parameters {
  array[2] simplex[2] move;
  ordered[2] mu;
  array[N] int<lower=1, upper=2> z;
}
model {
  mu ~ normal(0, 5);
  for (n in 2:N) {
    z[n] ~ categorical(move[z[n - 1]]);
  }
  y ~ normal(mu[z], 1);
}
