// Each trip's most probable cluster, and how well the clusters match known routes.
functions {
  real pairs(vector counts) {
    return dot_product(counts, counts - 1) / 2;
  }
}
data {
  int<lower=1> N;
  int<lower=1> M;
  int<lower=1> C;
  array[N] vector[M] y;
  vector[C] theta;
  array[C] vector[M] mu;
  array[C] vector[M] sigma;
  int<lower=0> routes; // 0 if they are not known
  array[routes > 0 ? N : 0] int<lower=1, upper=routes> route;
}
transformed data {
  vector[C] peak;
  array[C] vector[M] precision;
  for (c in 1:C) {
    peak[c] = log(theta[c]) - sum(log(sigma[c]));
    precision[c] = inv(sigma[c]);
  }
}
generated quantities {
  array[N] int cluster;
  vector[C] sizes = zeros_vector(C);
  real adjusted_rand = not_a_number(); // Hubert and Arabie's index: 0 by chance, 1 if equal
  for (n in 1:N) {
    real best = negative_infinity();
    for (c in 1:C) {
      real joint = peak[c] - dot_self((y[n] - mu[c]) .* precision[c]) / 2;
      if (joint > best) {
        best = joint;
        cluster[n] = c;
      }
    }
    sizes[cluster[n]] += 1;
  }
  if (routes > 0) {
    matrix[routes, C] both = rep_matrix(0, routes, C);
    for (n in 1:N) {
      both[route[n], cluster[n]] += 1;
    }
    real same_route = pairs(both * ones_vector(C));
    real by_chance = same_route * pairs(sizes) / (N * (N - 1.0) / 2);
    adjusted_rand = (pairs(to_vector(both)) - by_chance)
                    / ((same_route + pairs(sizes)) / 2 - by_chance);
  }
}
