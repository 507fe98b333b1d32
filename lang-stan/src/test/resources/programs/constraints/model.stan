// Every constrained type, alone and inside arrays and tuples, and bounds that read parameters.
functions {
  real pull(vector x) { return -0.5 * dot_self(x - linspaced_vector(rows(x), 0, 1)); }
}
data {
  vector[3] lows;
  vector[3] highs;
}
parameters {
  real<lower=0> scale;
  real<lower=-scale, upper=2 * scale> within;
  vector<lower=lows, upper=highs>[3] mixed;
  array[2] vector<upper=mixed[1]>[2] below;
  array[2] real<lower={within, 1.0}> above;
  matrix<offset=within, multiplier=scale>[2, 3] affine;
  row_vector<multiplier=exp(below[1]')>[2] stretched;
  array[2] ordered[3] rising;
  positive_ordered[3] positive;
  array[2, 2] simplex[3] shares;
  simplex[1] certain;
  array[2] unit_vector[3] directions;
  array[2] sum_to_zero_vector[3] contrasts;
  array[2] sum_to_zero_matrix[3, 4] interactions;
  array[2] cholesky_factor_corr[4] factors;
  cholesky_factor_cov[4, 2] loadings;
  corr_matrix[4] correlation;
  corr_matrix[1] trivial;
  array[2] cov_matrix[3] covariances;
  array[2] row_stochastic_matrix[2, 3] byRow;
  column_stochastic_matrix[3, 2] byColumn;
  vector<lower=0>[0] empty;
  array[0] simplex[3] noShares;
  cholesky_factor_corr[0] noFactor;
  array[2] tuple(real<lower=0>, array[2] simplex[3], tuple(matrix[2, 2], ordered[2])) records;
  array[2, 3] tuple(real, real<upper=0>) grid;
  vector[6] raw;
}
transformed parameters {
  simplex[3] byFunction = simplex_jacobian(raw[1:2]);
  vector[2] boxed = lower_upper_bound_jacobian(raw[3:4], within, within + scale);
  corr_matrix[3] made = corr_matrix_jacobian(raw[4:6], 3);
  vector[6] undone = cov_matrix_unconstrain(covariances[2]);
}
model {
  target += pull([scale, within, above[1], above[2]]') + pull(mixed) + pull(positive);
  target += pull(to_vector(affine)) + pull(stretched') + pull(to_vector(loadings));
  target += pull(to_vector(correlation)) + pull(to_vector(byColumn)) + pull(raw);
  target += pull(byFunction) + pull(boxed) + pull(to_vector(made)) + pull(undone);
  for (i in 1:2) {
    target += i * (pull(below[i]) + pull(rising[i]) + pull(shares[i, 1]) + 3 * pull(shares[i, 2]));
    target += i * (pull(directions[i]) + pull(contrasts[i]) + pull(to_vector(interactions[i])));
    target += i * (pull(to_vector(factors[i])) + pull(to_vector(covariances[i])));
    target += i * (pull(to_vector(byRow[i])) - records[i].1 + pull(records[i].3.2));
    target += pull(records[i].2[1]) + 2 * pull(records[i].2[2]) + pull(to_vector(records[i].3.1));
    for (j in 1:3) {
      target += -j * square(grid[i, j].1 - i) + (i + 2 * j) * grid[i, j].2;
    }
  }
}
