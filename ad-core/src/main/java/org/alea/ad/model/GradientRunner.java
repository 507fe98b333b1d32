package org.alea.ad.model;

import org.alea.ad.run.Machine;

/** One thread's gradient of a density: in tables, or as written where those give NaN. */
final class GradientRunner {
  private final Densities densities;
  private final int dimension;
  private final ProcedureRunner inTables;
  private final ProcedureRunner asWritten;
  private ProcedureRunner latest;

  GradientRunner(Densities densities, boolean jacobian, Machine machine, int dimension) {
    this.densities = densities;
    this.dimension = dimension;
    inTables =
        new ProcedureRunner(
            machine, () -> densities.get(Densities.Form.IN_TABLES, jacobian), true, dimension);
    asWritten =
        new ProcedureRunner(
            machine, () -> densities.get(Densities.Form.AS_WRITTEN, jacobian), true, dimension);
    latest = inTables;
  }

  double logDensityGradient(double[] position, double[] gradient) {
    latest = inTables;
    double logDensity = inTables.logDensityGradient(position, gradient);
    // A kernel's zero adjoint times an infinite partial is NaN where the written code skips both.
    if (Double.isFinite(logDensity) && hasNaN(gradient) && densities.hasKernels()) {
      latest = asWritten;
      return asWritten.logDensityGradient(position, gradient);
    }
    return logDensity;
  }

  private boolean hasNaN(double[] gradient) {
    for (int i = 0; i < dimension; i++) {
      if (Double.isNaN(gradient[i])) {
        return true;
      }
    }
    return false;
  }

  /** The one that gave the latest result. */
  ProcedureRunner latest() {
    return latest;
  }
}
