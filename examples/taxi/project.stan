// Every trip's scores in a subspace.
data {
  int<lower=1> N;
  int<lower=1> D;
  int<lower=1> M;
  array[N] vector[D] x;
  matrix[M, D] projection;
}
generated quantities {
  array[N] vector[M] y;
  for (n in 1:N) {
    y[n] = projection * x[n];
  }
}
