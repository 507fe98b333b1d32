// Compares two subspaces by least squares: durations on scores, tested on trips that no subspace saw.
functions {
  vector predictions(matrix projection, matrix x, vector minutes, matrix held_x) {
    matrix[rows(x), rows(projection) + 1] design = append_col(ones_vector(rows(x)), x * projection');
    vector[cols(design)] beta
      = mdivide_left_spd(add_diag(crossprod(design), 1e-8), design' * minutes);
    return beta[1] + held_x * (projection' * beta[2:]);
  }
}
data {
  int<lower=2> N;
  int<lower=2> H;
  int<lower=1> D;
  matrix[N, D] x;
  vector[N] minutes;
  matrix[H, D] held_x;
  vector[H] held_minutes;
  int<lower=1> M_plain;
  int<lower=1> M_supervised;
  matrix[M_plain, D] plain;
  matrix[M_supervised, D] supervised;
}
generated quantities {
  vector[H] predicted_plain = predictions(plain, x, minutes, held_x);
  vector[H] predicted_supervised = predictions(supervised, x, minutes, held_x);
  real rmse_mean = sqrt(mean(square(held_minutes - mean(minutes))));
  real rmse_plain = sqrt(mean(square(held_minutes - predicted_plain)));
  real rmse_supervised = sqrt(mean(square(held_minutes - predicted_supervised)));
  real gain = rmse_plain - rmse_supervised;
  // The standard error of the mean difference in squared errors, brought to the scale of the gain.
  real gain_se = sd(square(held_minutes - predicted_plain)
                    - square(held_minutes - predicted_supervised))
                 / sqrt(H) / (rmse_plain + rmse_supervised);
}
