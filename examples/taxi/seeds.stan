// A start for mixture.stan: the best of a few runs of k-means on a sample of the trips.
functions {
  vector distances(array[] vector points, vector centre) {
    vector[size(points)] squared;
    for (s in 1:size(points)) {
      squared[s] = squared_distance(points[s], centre);
    }
    return squared;
  }

  // k-means++, taking the best of several candidates for each centre.
  array[] vector spread_rng(array[] vector points, int C) {
    int S = size(points);
    array[C] vector[rows(points[1])] centres;
    vector[S] gap = rep_vector(1e100, S);
    for (c in 1:C) {
      vector[S] chance = (gap + 1e-100) / sum(gap + 1e-100);
      vector[S] best = rep_vector(positive_infinity(), S);
      for (candidate in 1:8) {
        int s = categorical_rng(chance);
        vector[S] narrowed = fmin(gap, distances(points, points[s]));
        if (sum(narrowed) < sum(best)) {
          best = narrowed;
          centres[c] = points[s];
        }
      }
      gap = best;
    }
    return centres;
  }

  int nearest(array[] vector centres, vector point) {
    int best = 1;
    real least = positive_infinity();
    for (c in 1:size(centres)) {
      real squared = squared_distance(point, centres[c]);
      if (squared < least) {
        least = squared;
        best = c;
      }
    }
    return best;
  }
}
data {
  int<lower=1> N;
  int<lower=1> M;
  int<lower=1> C;
  array[N] vector[M] y;
}
transformed data {
  int S = min(N, 4000);
  array[S] vector[M] points;
  for (s in 1:S) {
    points[s] = y[S == N ? s : discrete_range_rng(1, N)];
  }
}
generated quantities {
  vector[C] theta;
  array[C] vector[M] mu;
  array[C] vector[M] sigma;
  real scatter = positive_infinity();
  for (attempt in 1:5) {
    array[C] vector[M] centres = spread_rng(points, C);
    array[C] vector[M] squares;
    vector[C] counts;
    real total = 0;
    for (step in 1:10) {
      array[C] vector[M] shifts = rep_array(zeros_vector(M), C);
      squares = rep_array(rep_vector(1e-3, M), C);
      counts = ones_vector(C);
      for (point in points) {
        int c = nearest(centres, point);
        shifts[c] += point - centres[c];
        squares[c] += square(point - centres[c]);
        counts[c] += 1;
      }
      for (c in 1:C) {
        centres[c] += shifts[c] / counts[c];
      }
    }
    for (c in 1:C) {
      total += sum(squares[c]);
    }
    if (total < scatter) {
      scatter = total;
      theta = counts / sum(counts);
      mu = centres;
      for (c in 1:C) {
        sigma[c] = sqrt(squares[c] / counts[c]);
      }
    }
  }
}
