// Shares between 0 and 1. Those in data.json are simulated, with a = 2 and b = 5.
data {
  int<lower=0> N;
  vector<lower=0, upper=1>[N] y;
}
parameters {
  real<lower=0> a;
  real<lower=0> b;
}
model {
  a ~ lognormal(1, 1);
  b ~ lognormal(1, 1);
  y ~ kumaraswamy(a, b);
}
generated quantities {
  real y_new = kumaraswamy_rng(a, b);
}
