package org.alea.api;

import java.util.Comparator;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Maximizes an {@link Objective}: a log density for {@code optimize}, or the ELBO. */
public interface Optimizer extends Plugin {
  @Override
  default String kind() {
    return "optimizer";
  }

  /**
   * Starts a climb. On an objective that is not noisy, the climb must end by itself at a maximum.
   *
   * @param point where the objective is finite; the climb may keep and change it
   * @param random the climb's only source of chance, which it may keep
   */
  Ascent start(Objective objective, double[] point, Options options, RandomGenerator random);

  /** Whether it copes with noise. If so, it takes its steps by {@link Objective#estimate}. */
  default boolean stochastic() {
    return false;
  }

  /** Where the user names no optimizer, the highest rank is chosen. The usual choices have 1. */
  default int rank() {
    return 0;
  }

  /** The installed optimizer of highest rank among those that are, or are not, stochastic. */
  static Optional<Optimizer> preferred(Registry registry, boolean stochastic) {
    return registry.all(Optimizer.class).stream()
        .filter(optimizer -> optimizer.stochastic() == stochastic)
        .max(Comparator.comparingInt(Optimizer::rank));
  }
}
