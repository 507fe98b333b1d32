// One term for each count, as anyone would write it.
data {
  int<lower=0> N;
  array[N] int<lower=0> y;
}
parameters {
  real<lower=0> lambda;
}
model {
  lambda ~ gamma(25, 1);
  target += poisson_lpmf(y | lambda);
}
