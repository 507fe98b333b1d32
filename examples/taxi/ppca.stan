// Probabilistic PCA with automatic relevance determination (Kucukelbir et al., 2017).
data {
  int<lower=1> N; // trips
  int<lower=1> D; // numbers in a trip
  int<lower=1> K; // components, most of which may prove idle
  matrix[N, D] x; // centred
}
parameters {
  matrix[N, K] z;
  matrix[K, D] w;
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
  to_vector(x) ~ normal(to_vector(z * w), sigma);
}
