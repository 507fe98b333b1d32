// ppca.stan, with components that must also explain each trip's duration.
data {
  int<lower=1> N;
  int<lower=1> D;
  int<lower=1> K;
  matrix[N, D] x; // centred
  vector[N] y; // centred, and scaled to weigh as much as all of x
}
parameters {
  matrix[N, K] z;
  matrix[K, D] w;
  vector[K] w_y;
  real<lower=0> sigma;
  vector<lower=0>[K] alpha;
}
model {
  to_vector(z) ~ std_normal();
  sigma ~ lognormal(0, 1);
  alpha ~ inv_gamma(1, 1);
  for (k in 1:K) {
    w[k] ~ normal(0, sigma * alpha[k]);
  }
  w_y ~ normal(0, sigma * alpha);
  to_vector(x) ~ normal(to_vector(z * w), sigma);
  y ~ normal(z * w_y, sigma);
}
