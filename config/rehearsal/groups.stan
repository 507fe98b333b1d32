// Groups, a mixture and a recursion, with generated quantities. The data is simulated.
functions {
  real blend_lpdf(real y, vector share, vector centre) {
    return log_mix(share[1], normal_lpdf(y | centre[1], 1), normal_lpdf(y | centre[2], 1));
  }
}
data {
  int<lower=0> N;
  vector[N] y;
  array[N] int<lower=0, upper=1> treated;
  array[N] int<lower=1> group;
  matrix[N, 2] X;
}
parameters {
  real<lower=0> tau;
  vector[max(group)] raw;
  vector[2] beta;
  real<lower=0, upper=1> memory;
  simplex[2] share;
  ordered[2] centre;
}
transformed parameters {
  vector[max(group)] effect = tau * raw;
}
model {
  real level = 0;
  tau ~ exponential(1);
  raw ~ std_normal();
  beta ~ normal(0, 1);
  centre ~ normal([1, 6], 1);
  treated ~ bernoulli_logit(effect[group] + X * beta);
  for (n in 1:N) {
    y[n] ~ blend(share, centre);
    target += normal_lpdf(X[n, 2] | level, 1);
    level = memory * level + (1 - memory) * X[n, 2];
  }
}
generated quantities {
  array[max(group)] real forecast = normal_rng(effect, 1);
}
