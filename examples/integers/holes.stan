// A regression in which any cell may be missing. The rows of holes.csv are simulated.
data {
  int<lower=0> N;
  vector<lower=0>[N] dose;
  array[N] int<lower=0, upper=1> smoker;
  vector[N] response;
}
parameters {
  real a;
  real b;
  real c;
  real<lower=0> sigma;
  real<lower=0, upper=1> share;
}
model {
  dose ~ lognormal(1, 0.5);
  smoker ~ bernoulli(share);
  response ~ normal(a + b * dose + c * to_vector(smoker), sigma);
}
