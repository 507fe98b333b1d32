// Classes in schools, centred, with three simulated pupils in each class.
data {
  int J;
}
transformed data {
  array[J] int school;
  array[3 * J] int group;
  vector[3 * J] y;
  for (j in 1:J) {
    school[j] = 1 + (j - 1) %/% 10;
    real effect = sin(school[j]) + normal_rng(0, 0.1);
    for (n in 3 * j - 2:3 * j) {
      group[n] = j;
      y[n] = normal_rng(effect, 1);
    }
  }
}
parameters {
  real mu;
  vector<lower=0>[3] sigma;
  vector[school[J]] a;
  vector[J] b;
}
model {
  mu ~ normal(0, 5);
  sigma ~ normal(0, 2);
  a ~ normal(mu, sigma[1]);
  b ~ normal(a[school], sigma[2]);
  y ~ normal(b[group], sigma[3]);
}
