data {
  int J;
  vector[J] y;
}
parameters {
  real mu;
  real<lower=0> tau;
  vector[J] theta;
}
model {
  mu ~ normal(0, 10);
  tau ~ lognormal(1, 0.3);
  theta ~ normal(mu, tau);
  y ~ normal(theta, 0.1);
}
generated quantities {
  real first = theta[1];
}
