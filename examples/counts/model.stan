// Counts with one Poisson rate and a conjugate prior, so the exact posterior is known:
// lambda ~ Gamma(25 + sum(y), 1 + N). The counts in data.json are simulated, with a rate of 25.
data {
  int<lower=0> N;
  array[N] int<lower=0> y;
}
parameters {
  real<lower=0> lambda;
}
model {
  lambda ~ gamma(25, 1);
  y ~ poisson(lambda);
}
