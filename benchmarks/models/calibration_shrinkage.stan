// A regression with a centred shrinkage prior. Parameters and data are simulated anew for each seed.
transformed data {
  int N = 20;
  int K = 6;
  matrix[N, K] X = to_matrix(normal_rng(zeros_vector(N * K), 1), N, K);
  real true_sigma = lognormal_rng(0, 0.5);
  real true_tau = abs(normal_rng(0, 0.5));
  vector[K] true_lambda = abs(to_vector(student_t_rng(3, zeros_vector(K), 1)));
  vector[K] true_beta = to_vector(normal_rng(0, true_tau * true_lambda));
  array[N] real y = normal_rng(X * true_beta, true_sigma);
}
parameters {
  real<lower=0> sigma;
  real<lower=0> tau;
  vector<lower=0>[K] lambda;
  vector[K] beta;
}
model {
  sigma ~ lognormal(0, 0.5);
  tau ~ normal(0, 0.5);
  lambda ~ student_t(3, 0, 1);
  beta ~ normal(0, tau * lambda);
  y ~ normal(X * beta, sigma);
}
generated quantities {
  array[5] int below = {
    sigma < true_sigma, tau < true_tau, lambda[1] < true_lambda[1], beta[1] < true_beta[1],
    normal_lpdf(y | X * beta, sigma) < normal_lpdf(y | X * true_beta, true_sigma)
  };
}
