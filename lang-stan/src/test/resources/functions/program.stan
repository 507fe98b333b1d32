// The frame around the calls of calls.txt. The inputs of first.stan and second.stan are declared
// either as data or as functions of x.
functions {
  // One number that depends on every element and every size.
  real digest(real x) {
    return x;
  }
  real digest(matrix x) {
    real total = 0.1 * rows(x) + 0.01 * cols(x);
    for (i in 1:rows(x)) for (j in 1:cols(x)) total += x[i, j] * cos(i + 2.7 * j * j + i * j);
    return total;
  }
  real digest(vector x) {
    return digest(to_matrix(x));
  }
  real digest(row_vector x) {
    return digest(to_matrix(x));
  }
  real digest(array[] real x) {
    return 1 + digest(to_vector(x));
  }
  real digest(array[,] real x) {
    return 1 + digest(to_matrix(x));
  }
  real digest(array[] vector x) {
    real total = size(x);
    for (i in 1:size(x)) total += cos(i) * digest(x[i]);
    return total;
  }
  real digest(array[] row_vector x) {
    real total = size(x);
    for (i in 1:size(x)) total += cos(i) * digest(x[i]);
    return total;
  }
  real digest(array[] matrix x) {
    real total = size(x);
    for (i in 1:size(x)) total += cos(i) * digest(x[i]);
    return total;
  }

  // Irregular elements, which t moves in an irregular direction.
  matrix noise(int height, int width, int seed, real t) {
    matrix[height, width] x;
    for (i in 1:height) for (j in 1:width) {
      x[i, j] = sin(seed + 1.7 * i * i + 2.3 * j * j * j + seed * i * j) + t * cos(seed * i + 5 * j * i * i);
    }
    return x;
  }

  vector predation(real t, vector y, real birth, real death) {
    return [y[1] * (birth - y[2]), y[2] * (y[1] - death) + 0.1 * t]';
  }
  array[] real old_predation(real t, array[] real y, array[] real theta, array[] real x_r, array[] int x_i) {
    return to_array_1d(predation(t, to_vector(y), theta[1], theta[2] * x_r[1] * x_i[1]));
  }
  vector balance(vector y, real first, real second) {
    return [y[1] ^ 3 + y[2] - first, exp(y[2]) - y[1] * second]';
  }
  vector old_balance(vector y, vector theta, array[] real x_r, array[] int x_i) {
    return balance(y, theta[1] * x_r[1], theta[2] * x_i[1]);
  }
  real bump(real y, real yc, array[] real theta, array[] real x_r, array[] int x_i) {
    return exp(-theta[1] * square(y - theta[2])) * x_r[1] * x_i[1];
  }
}
data {
  int N;
  int n;
  int m;
  array[7] real at;
}
transformed data {
  array[N] int counts, bits, classes, trials;
  for (i in 1:N) {
    counts[i] = (i * i + 2 * i) % 7;
    bits[i] = counts[i] % 2;
    classes[i] = 1 + (2 * i * i + i) % N;
    trials[i] = counts[i] + i % 4;
  }
  matrix[N, N + 2] sparse = trunc(1.6 * noise(N, N + 2, 20, 0));
  vector[N] fixed = noise(N, 1, 21, 0)[ : , 1];
  array[1] real x_r = {0.8};
  array[1] int x_i = {2};
  // DATA
}
parameters {
  real which;
  array[7] real x;
}
transformed parameters {
  real value = 0;
  {
    // INPUTS
    // CALLS
  }
}
model {
  // UNNORMALIZED
  target += value;
}
