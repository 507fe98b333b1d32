// Chooses the components that matter, and finds the map from a trip to its scores on them.
data {
  int<lower=1> D;
  int<lower=1> K;
  matrix[K, D] w;
  real<lower=0> sigma;
  vector<lower=0>[K] alpha;
  real<lower=0, upper=1> least_share;
}
transformed data {
  // A component adds about D alpha^2 sigma^2 to the variance of a trip. It is kept if that is more
  // than the noise of one number, and at least least_share of what all components add.
  real threshold = sqrt(fmax(1.0 / D, least_share * dot_self(alpha)));
  array[K] int order = sort_indices_desc(alpha);
  int M = 1;
  while (M < K && alpha[order[M + 1]] > threshold) {
    M += 1;
  }
}
generated quantities {
  int kept = M;
  real least_relevance = threshold;
  vector[K] relevance = alpha[order];
  matrix[M, D] projection;
  {
    // E[z | x], with each score scaled by its relevance so that distances resemble those of trips.
    matrix[K, D] to_scores = mdivide_left_spd(add_diag(tcrossprod(w), square(sigma)), w);
    projection = diag_pre_multiply(relevance[1:M] / relevance[1], to_scores[order[1:M]]);
  }
}
