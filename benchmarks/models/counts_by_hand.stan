// One term for each distinct count, times how often it occurs.
data {
  int<lower=0> J;
  array[J] int<lower=0> value;
  array[J] int<lower=1> times;
}
parameters {
  real<lower=0> lambda;
}
model {
  lambda ~ gamma(25, 1);
  for (j in 1:J) {
    target += times[j] * poisson_lpmf(value[j] | lambda);
  }
}
