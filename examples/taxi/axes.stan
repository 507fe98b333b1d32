// A start for ppca.stan or supervised.stan: the principal axes, with all K components in use.
data {
  int<lower=2> N;
  int<lower=2> D;
  int<lower=1, upper=D> K;
  matrix[N, D] x;
  int<lower=0, upper=1> supervised;
  vector[N] minutes;
}
generated quantities {
  vector[N] y = rep_vector(0, N);
  matrix[N, K] z;
  matrix[K, D] w;
  vector[K] w_y;
  real sigma;
  vector[K] alpha;
  if (supervised && sd(minutes) > 0) {
    y = (minutes - mean(minutes)) / sd(minutes) * sqrt(sum(square(x)) / N);
  }
  {
    matrix[N, D + 1] joint = append_col(x, y);
    matrix[D + 1, D + 1] directions;
    vector[D + 1] variances; // ascending
    (directions, variances) = eigendecompose_sym(crossprod(joint) / N);
    real noise = fmax(variances[D %/% 2 + 1], 1e-9 * variances[D + 1]);
    matrix[D + 1, K] to_scores;
    sigma = sqrt(noise);
    for (k in 1:K) {
      real signal = fmax(variances[D + 2 - k] - noise, 0.01 * noise);
      vector[D + 1] loading = sqrt(signal) * col(directions, D + 2 - k);
      w[k] = loading[1:D]';
      w_y[k] = loading[D + 1];
      alpha[k] = sqrt(signal / noise / D);
      to_scores[:, k] = loading / (signal + noise);
    }
    z = joint * to_scores;
  }
}
