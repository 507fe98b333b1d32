package org.alea.math.random;

import static org.alea.math.special.Elementary.exp;

import java.util.random.RandomGenerator;

/**
 * Discrete variates, as whole doubles. Large cases are cut down by drawing an order statistic
 * (Devroye 1986, chapter X), which takes time in the logarithm of their size.
 */
public final class Counts {
  private static final double FEW = 16;

  /** Beyond this, neighbouring doubles are further apart than a standard deviation. */
  private static final double SATURATED = 0x1p110;

  private Counts() {}

  /** A Poisson variate, which is infinite if the rate is. */
  public static double poisson(RandomGenerator random, double rate) {
    if (!(rate < SATURATED)) {
      return rate;
    }
    double count = 0;
    double remaining = rate;
    while (remaining > FEW) {
      double arrivals = Math.floor(0.875 * remaining);
      double time = Variates.gamma(random, arrivals);
      if (time >= remaining) {
        return count + binomial(random, arrivals - 1, remaining / time);
      }
      count += arrivals;
      remaining -= time;
    }
    double threshold = exp(-remaining);
    double product = Variates.uniform(random);
    while (product > threshold) {
      product *= Variates.uniform(random);
      count += 1;
    }
    return count;
  }

  /** A binomial variate. */
  public static double binomial(RandomGenerator random, double trials, double probability) {
    double count = 0;
    double left = trials;
    double chance = probability;
    while (left > FEW && chance > 0 && chance < 1) {
      double rank = Math.floor(0.5 * (left + 1));
      double median = Variates.beta(random, rank, left + 1 - rank);
      if (median <= chance) {
        count += rank;
        left -= rank;
        chance = (chance - median) / (1 - median);
      } else {
        left = rank - 1;
        chance /= median;
      }
    }
    if (left > FEW) {
      return chance >= 1 ? count + left : count;
    }
    for (int i = 0; i < left; i++) {
      count += Variates.uniform(random) < chance ? 1 : 0;
    }
    return count;
  }

  /** A Poisson variate whose rate is a gamma variate of the given shape and log scale. */
  public static double negativeBinomial(RandomGenerator random, double shape, double logScale) {
    return poisson(random, exp(Variates.logGamma(random, shape) + logScale));
  }
}
