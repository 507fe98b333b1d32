package org.alea.api;

import java.util.List;
import java.util.Map;

/**
 * What a {@link VariationalAlgorithm} found, on the unconstrained scale. For one thread at a time.
 */
public interface VariationalFit {
  /**
   * The log densities at a draw, each up to a constant; NaN for one that is not known.
   *
   * @param model the model's, with the Jacobian
   * @param approximation that of the distribution which proposed the draw
   */
  record LogDensities(double model, double approximation) {}

  /** The mean of the distribution of the draws. Nobody may change the array. */
  double[] mean();

  /** Its covariance, which a later fit may start from. */
  InverseMetric covariance();

  /**
   * Writes one draw; the same index gives the same draw. It may use the setup's log density.
   *
   * @param index from 0, under {@link VariationalSetup#draws()}
   */
  LogDensities draw(int index, double[] position);

  /** Whether the optimization ended by its test of convergence. */
  boolean converged();

  /** Why the draws can't be trusted, each with what to try. With none, the fit is reliable. */
  List<String> doubts();

  /** Numbers for the summary and {@code run.json}, such as {@code elbo} and {@code pareto_k}. */
  default Map<String, Double> figures() {
    return Map.of();
  }

  /** What the algorithm chose, such as its {@code family}, for the summary and {@code run.json}. */
  default Map<String, String> choices() {
    return Map.of();
  }
}
