// Counts whose rate changes after some year. The counts in years.csv are simulated.
data {
  int<lower=2> T;
  array[T] int<lower=0> count;
}
parameters {
  real<lower=0> early;
  real<lower=0> late;
  int<lower=1, upper=T - 1> last_early;
}
model {
  early ~ exponential(0.2);
  late ~ exponential(0.2);
  for (t in 1:T) {
    count[t] ~ poisson(t <= last_early ? early : late);
  }
}
