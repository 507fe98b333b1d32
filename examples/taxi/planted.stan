// Simulates a matrix from probabilistic PCA, with components whose scales fall from 2 to 1/2.
data {
  int<lower=2> N;
  int<lower=2> D;
  int<lower=2> M; // components
}
generated quantities {
  matrix[N, D] x;
  {
    matrix[M, D] w = diag_pre_multiply(linspaced_vector(M, 0.5, 2),
                                       to_matrix(normal_rng(zeros_vector(M * D), 1), M, D));
    for (n in 1:N) {
      x[n] = to_row_vector(normal_rng(to_row_vector(normal_rng(zeros_vector(M), 1)) * w, 1));
    }
  }
  vector[N] unused = zeros_vector(N); // in place of durations
}
