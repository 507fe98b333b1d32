// Counts over a centred autoregression. Parameters and data are simulated anew for each seed.
transformed data {
  int T = 30;
  real true_mu = normal_rng(1, 0.5);
  real true_phi = beta_rng(4, 2);
  real true_tau = abs(normal_rng(0, 0.4));
  vector[T] true_h;
  true_h[1] = normal_rng(true_mu, true_tau);
  for (t in 2:T) {
    true_h[t] = normal_rng(true_mu + true_phi * (true_h[t - 1] - true_mu), true_tau);
  }
  array[T] int y = poisson_log_rng(true_h);
}
parameters {
  real mu;
  real<lower=0, upper=1> phi;
  real<lower=0> tau;
  vector[T] h;
}
model {
  mu ~ normal(1, 0.5);
  phi ~ beta(4, 2);
  tau ~ normal(0, 0.4);
  h[1] ~ normal(mu, tau);
  h[2:T] ~ normal(mu + phi * (h[1:T - 1] - mu), tau);
  y ~ poisson_log(h);
}
generated quantities {
  array[5] int below = {
    mu < true_mu, phi < true_phi, tau < true_tau, h[9] < true_h[9],
    poisson_log_lpmf(y | h) < poisson_log_lpmf(y | true_h)
  };
}
