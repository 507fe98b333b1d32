package org.alea.api;

import java.io.DataOutput;
import java.io.IOException;
import java.util.random.RandomGenerator;

/** The state of an {@link EnsembleSampler}. One thread at a time calls it. */
public interface Ensemble {
  /**
   * Moves every member once.
   *
   * @param iteration counted from 0, warm-up included
   * @param random this iteration's stream and the only source of chance; don't keep it
   */
  void step(long iteration, RandomGenerator random);

  /** The number of members. An ensemble of chains has at least those that the host writes. */
  int size();

  /** A member's unconstrained point. The caller neither changes it nor keeps it past a step. */
  double[] position(int member);

  /** The model's log density there. */
  double logDensity(int member);

  /** A particle's log weight, up to a constant. */
  default double logWeight(int member) {
    return 0;
  }

  /** Whether weighted particles have reached the posterior. */
  default boolean isFinished() {
    return true;
  }

  /** Writes a member's values of {@link Sampler#statistics()}, from index 0. */
  default void statistics(int member, double[] values) {}

  /** What it has found, asked for at its end. */
  default Findings findings() {
    return Findings.NONE;
  }

  /**
   * Writes all that {@link EnsembleSampler#restore} needs, between steps.
   *
   * @return false if the sampler can't resume, which is the default
   */
  default boolean snapshot(DataOutput out) throws IOException {
    return false;
  }
}
