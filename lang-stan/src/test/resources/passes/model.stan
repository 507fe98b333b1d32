// Simulated data, with something for each pass to do.
transformed data {
  int N = 600;
  array[N] int group;
  array[N] int count;
  vector[N] x;
  for (n in 1:N) {
    group[n] = 1 + n % 3;
    count[n] = n % 7;
    x[n] = sin(n);
  }
}
parameters {
  vector[3] effect;
  real<lower=0> tau;
}
model {
  vector[N] mu = effect[group];
  vector[2] pair = [tau, 2 * tau]';
  real unread = exp(tau);
  pair ~ exponential(1);
  effect ~ normal(0, tau * sd(x));
  count ~ poisson_log(mu);
  count ~ neg_binomial_2_log(tau * x, tau);
}
