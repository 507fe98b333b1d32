// Overloads, recursion, early exits, tuples, and functions that reach the target.
functions {
  real kind(int x) { return 1; }
  real kind(real x) { return 2; }
  real kind(array[] real x) { return 3; }
  real kind(tuple(int, real) x) { return 4; }
  real kind(real x, int y) { return 5; }
  real kind(real x, real y) { return 6; }
  real half(real x) { return x / 2; }
  real promoted(int n) { return n; }
  real log1p(real x, real y) { return log1p(square(x * y)); }
  int isOdd(int n) { return n == 0 ? 0 : isEven(n - 1); }
  int isEven(int n) { return n == 0 ? 1 : isOdd(n - 1); }
  matrix power(matrix a, int n) {
    if (n == 0) return identity_matrix(rows(a));
    matrix[rows(a), cols(a)] root = power(a, n %/% 2);
    return isOdd(n) ? root * root * a : root * root;
  }
  vector positives(vector x) {
    if (rows(x) == 0) return x;
    if (x[1] > 0) return append_row(x[1], positives(tail(x, rows(x) - 1)));
    return positives(tail(x, rows(x) - 1));
  }
  tuple(int, real) firstAbove(matrix x, real level) {
    for (i in 1:rows(x)) {
      for (j in 1:cols(x)) {
        if (i == j) continue;
        if (j > i + 1) break;
        if (x[i, j] > level) return (10 * i + j, x[i, j]);
      }
    }
    return (0, level);
  }
  real newtonRoot(real x) {
    real root = x;
    while (1) {
      real next = 0.5 * (root + x / root);
      if (abs(next - root) < 1e-14) break;
      root = next;
    }
    return root;
  }
  tuple(vector, array[] tuple(real, int)) split(vector x) {
    array[rows(x)] tuple(real, int) pairs;
    for (i in 1:rows(x)) pairs[i] = (x[i] * i, x[i] > 0);
    return (-x, pairs);
  }
  vector unchanged(vector x) { return x; }
  vector doubled(vector x) {
    vector[rows(x)] y = x;
    y[1] = 2 * y[rows(x)];
    return y;
  }
  real penalty_lp(real x) {
    target += -square(x);
    return 0.5 * x;
  }
  void chain_lp(vector x, int n) {
    if (n < 2) return;
    target += normal_lpdf(x[n] | 0.5 * x[n - 1], 1);
    chain_lp(x, n - 1);
  }
  real positive_jacobian(real x) {
    jacobian += x;
    return exp(x);
  }
  real shifted_lpdf(real y, real mu) { return normal_lupdf(y | mu + 1, 2); }
  real part_lpmf(array[] int y, int start, int end, vector rate, tuple(real, int) extra) {
    return poisson_log_lupmf(y | rate[start:end] + extra.1 * extra.2);
  }
  real slices(array[] vector x, int start, int end) {
    real total = 0;
    for (i in 1:size(x)) total -= dot_self(x[i]) * (start + i - 1);
    return total;
  }
  vector job(vector shared, vector own, data array[] real x, data array[] int n) {
    return rep_vector(shared[1] * own[1] + x[1], n[1]);
  }
}
data {
  array[4] int counts;
  tuple(real, array[2] tuple(int, vector[2])) given;
}
parameters {
  vector[4] v;
  matrix[3, 3] m;
  array[2] vector[1] own;
  real raw;
}
transformed parameters {
  real scale = positive_jacobian(raw);
  matrix[3, 3] fifth = power(m / 2, 5);
  real kept = prod(positives(v));
  real found = firstAbove(m, v[1]).2;
  real root = newtonRoot(1 + scale);
  tuple(real, real) swapped = (v[1], v[2]);
  swapped = (swapped.2, swapped.1 * swapped.2);
  vector[4] copy = v;
  copy = unchanged(copy)[{4, 3, 2, 1}];
  copy = doubled(copy) + copy[1];
  copy[2:4] = unchanged(copy[1:3]);
  real a = v[3];
  real b = v[4];
  for (i in 1:3) (a, b) = (b, sin(a + b));
  vector[3] jobs = map_rect(job, v, own, {{0.5}, {1.5}}, {{1}, {2}});
  vector[2] chosen = v[1] > v[2] ? given.2[1].2 * v[1] : v[3:4];
}
model {
  target += std_normal_lpdf(v) + std_normal_lpdf(to_vector(m)) + std_normal_lpdf(raw);
  target += sin(fifth);
  target += sin({kept, found, root, swapped.1, 2 * swapped.2, a, 2 * b, log1p(a, b)});
  target += sin(copy + [1, 2, 3, 4]');
  target += sin(append_row(jobs, chosen));
  target += penalty_lp(v[1]) + (v[2] > 0 ? penalty_lp(v[2]) : 0);
  if (v[3] > 0 && penalty_lp(v[3]) > 0.2) target += v[3] / 4;
  for (i in 1:3) {
    real unused = penalty_lp(v[i] / 3);
  }
  vector[3] spread = rep_vector(penalty_lp(v[4]), 3);
  target += spread / 10;
  chain_lp(v, 4);
  target += shifted_lpdf(v[1] | v[2]);
  target += reduce_sum(part_lpmf, counts, 1, v, (raw, 2));
  target += reduce_sum_static(slices, own, 1);
  vector[4] negated;
  array[4] tuple(real, int) pairs;
  (negated, pairs) = split(v);
  pairs[1:2] = pairs[2:3];
  pairs[4].1 *= negated[1];
  for (pair in pairs) target += sin(pair.1 + pair.2);
  profile("tempered") {
    target += -0.25 * target();
  }
}
generated quantities {
  array[6] real kinds = {kind(1), kind(1.0), kind({1, 2}), kind((1, 2)), kind(1, 1), kind(1, 1.0)};
  array[3] real halves = {half(3), promoted(3) / 2, (v[1] > 100 ? 1.0 : 3) / 2};
  int where = firstAbove(m, v[1]).1;
  int guarded = size(counts) < 5 || counts[5] > 0;
  tuple(vector[4], array[4] tuple(real, int)) parts = split(v);
  tuple(real, array[2] tuple(real, vector[2])) echoed = given;
  int passes = 0;
  {
    int last = 3;
    for (i in 1:last) {
      passes += 1;
      if (i == 1) last = 5;
    }
  }
}
