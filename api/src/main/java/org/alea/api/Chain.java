package org.alea.api;

import java.io.DataOutput;
import java.io.IOException;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The state of one Markov chain, used by one thread at a time. */
public interface Chain {
  /**
   * Makes one transition, and adapts if it is one of the first {@link ChainSetup#warmup()}.
   *
   * @param iteration counted from 0, warm-up included
   * @param random this iteration's stream and the only source of chance; don't keep it
   */
  void step(long iteration, RandomGenerator random);

  /** The current unconstrained point. The caller neither changes it nor keeps it past a step. */
  double[] position();

  /** The log density at {@link #position()}. */
  double logDensity();

  /** Writes the latest step's values of {@link Sampler#statistics()}, from index 0. */
  default void statistics(double[] values) {}

  /**
   * Puts the chain at another point of finite density, and keeps its tuning. Tempering does so.
   *
   * @param position the chain copies it
   * @return false if the sampler can't, which is the default
   */
  default boolean moveTo(double[] position) {
    return false;
  }

  /** What the chain has found, asked for at its end. Figures are averaged over the chains. */
  default Findings findings() {
    return Findings.NONE;
  }

  /** What warm-up settled on, asked for once it has ended. */
  default Optional<Adaptation> adaptation() {
    return Optional.empty();
  }

  /**
   * Writes all that {@link Sampler#restore} needs, between steps. It does not change the chain.
   *
   * @return false if the sampler can't resume, which is the default
   */
  default boolean snapshot(DataOutput out) throws IOException {
    return false;
  }
}
