// A mixture of Gaussians with diagonal covariances. Nothing here mentions minibatches.
data {
  int<lower=1> N; // trips
  int<lower=1> M; // scores of a trip
  int<lower=1> C; // clusters
  array[N] vector[M] y;
}
parameters {
  simplex[C] theta;
  array[C] vector[M] mu;
  array[C] vector<lower=0>[M] sigma;
}
model {
  vector[C] log_theta = log(theta);
  for (c in 1:C) {
    mu[c] ~ normal(0, 10);
    sigma[c] ~ lognormal(0, 1);
  }
  for (n in 1:N) {
    vector[C] joint;
    for (c in 1:C) {
      joint[c] = log_theta[c] + normal_lpdf(y[n] | mu[c], sigma[c]);
    }
    target += log_sum_exp(joint);
  }
}
