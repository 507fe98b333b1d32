package org.alea.api;

import java.util.SortedSet;
import java.util.TreeSet;
import java.util.random.RandomGenerator;

/**
 * The distribution of one scalar, with its parameters fixed. It is immutable and safe for threads.
 * The outcomes of a discrete distribution are whole numbers, held as doubles.
 *
 * <pre>{@code
 * Distribution waiting = Distribution.of(registry, "gamma", 2.5, 4.2);
 * double median = waiting.quantile(0.5);
 * }</pre>
 */
public interface Distribution {
  /** The log density, or the log probability of a discrete outcome; -inf outside the support. */
  double logDensity(double outcome);

  /** The density, or the probability of a discrete outcome. */
  default double density(double outcome) {
    return StrictMath.exp(logDensity(outcome));
  }

  /** The probability of an outcome up to this one. */
  double cdf(double outcome);

  /** The logarithm of {@link #cdf}. The built-in ones stay accurate where the CDF underflows. */
  default double logCdf(double outcome) {
    return StrictMath.log(cdf(outcome));
  }

  /** The log probability of an outcome above this one. */
  default double logCcdf(double outcome) {
    return StrictMath.log1p(-cdf(outcome));
  }

  /**
   * The least outcome whose CDF reaches the probability; at 0 and 1, the ends of the support.
   *
   * @throws InputException unless the probability is between 0 and 1
   */
  double quantile(double probability);

  /** Draws an outcome. The same state of the generator gives the same outcome. */
  default double sample(RandomGenerator random) {
    return quantile(((random.nextLong() >>> 12) + 0.5) * 0x1p-52); // never 0 or 1
  }

  /**
   * An installed distribution. The built-in ones have Stan's names and parameters.
   *
   * @throws InputException if no library has the name, or the parameters are not valid
   */
  static Distribution of(Registry registry, String name, double... parameters) {
    SortedSet<String> known = new TreeSet<>();
    for (DistributionLibrary library : registry.all(DistributionLibrary.class)) {
      if (library.names().contains(name)) {
        return library.create(name, parameters);
      }
      known.addAll(library.names());
    }
    String installed = known.isEmpty() ? "none" : String.join(", ", known);
    throw new InputException("no distribution is named '" + name + "'; installed: " + installed);
  }
}
