package org.alea.api;

import java.util.Optional;

/**
 * A capability of a {@link Model} whose log density is {@code global(x) + sum of term(row, x)}. The
 * rows are those of its likelihood; priors and Jacobians are global.
 */
public interface TermTable {
  /** Evaluates chosen rows for one thread at a time, under the rules of {@link Evaluator}. */
  interface BatchEvaluator extends AutoCloseable {
    /**
     * {@code global + scale * (sum of the terms of rows[0 .. count))}, and its gradient. With every
     * row once and a scale of 1 it is the model's log density. Its cost grows with {@code count},
     * and not with {@link TermTable#rows()}.
     *
     * @param rows indices from 0, in any order; one that repeats counts each time
     * @param count may be 0, which gives the global part
     * @param gradient overwritten
     * @return negative infinity if the point is rejected
     */
    double logDensityGradient(
        double[] position, int[] rows, int count, double scale, double[] gradient);

    /** Releases any threads or other resources. */
    @Override
    default void close() {}
  }

  /** The number of likelihood rows; 0 if none could be split off. */
  int rows();

  /** Why {@link #rows()} is 0, or else why part of the likelihood is global, with the line. */
  default Optional<String> obstacle() {
    return Optional.empty();
  }

  /** Opens an evaluator; see {@link Model#open}. */
  BatchEvaluator open(boolean jacobian);
}
