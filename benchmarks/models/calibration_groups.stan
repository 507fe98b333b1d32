// Draws its parameters from the prior and its data from them, anew for each seed.
transformed data {
  int J = 8;
  int N = 48;
  vector[N] x = linspaced_vector(N, 1, 3);
  array[N] int group;
  real true_mu = normal_rng(0, 1);
  real true_beta = normal_rng(0, 0.5);
  real true_tau = lognormal_rng(-0.5, 0.5);
  vector[J] true_z = to_vector(normal_rng(zeros_vector(J), 1));
  for (n in 1:N) {
    group[n] = 1 + n % J;
  }
  vector[N] true_eta = true_mu + true_beta * x + true_tau * true_z[group];
  array[N] int y = bernoulli_logit_rng(true_eta);
}
parameters {
  real mu;
  real beta;
  real<lower=0> tau;
  vector[J] z;
}
model {
  mu ~ normal(0, 1);
  beta ~ normal(0, 0.5);
  tau ~ lognormal(-0.5, 0.5);
  z ~ std_normal();
  y ~ bernoulli_logit(mu + beta * x + tau * z[group]);
}
generated quantities {
  array[5] int below = {
    mu < true_mu, beta < true_beta, tau < true_tau, z[1] < true_z[1],
    bernoulli_logit_lpmf(y | mu + beta * x + tau * z[group]) < bernoulli_logit_lpmf(y | true_eta)
  };
}
