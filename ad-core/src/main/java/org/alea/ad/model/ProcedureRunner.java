package org.alea.ad.model;

import java.util.Arrays;
import java.util.function.Supplier;
import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;
import org.alea.api.InputException;
import org.jspecify.annotations.Nullable;

/** One thread's frame for a procedure of the position, opened when it is first used. */
final class ProcedureRunner {
  private final Machine machine;
  private final Supplier<Procedure> procedure;
  private final boolean differentiated;
  private final int dimension;
  private @Nullable Frame frame;
  private @Nullable Failure rejection;

  ProcedureRunner(
      Machine machine, Supplier<Procedure> procedure, boolean differentiated, int dimension) {
    this.machine = machine;
    this.procedure = procedure;
    this.differentiated = differentiated;
    this.dimension = dimension;
  }

  Frame frame() {
    if (frame == null) {
      frame = machine.open(procedure.get(), differentiated);
    }
    return frame;
  }

  /** Why the latest call did not end, if it did not. */
  @Nullable Failure rejection() {
    return rejection;
  }

  /** Runs the procedure, and returns whether it ended. */
  boolean forward(double[] position) {
    Frame open = frame();
    open.input(0).allocate(dimension);
    System.arraycopy(position, 0, open.input(0).values(), 0, dimension);
    machine.stack().reset(0);
    rejection = null;
    try {
      open.forward();
      return true;
    } catch (Failure failure) {
      note(failure);
      return false;
    }
  }

  double logDensity(double[] position) {
    double logDensity = forward(position) ? frame().output(0).values()[0] : Double.NaN;
    return Double.isNaN(logDensity) ? Double.NEGATIVE_INFINITY : logDensity;
  }

  double logDensityGradient(double[] position, double[] gradient) {
    double logDensity = logDensity(position);
    if (logDensity == Double.NEGATIVE_INFINITY) {
      Arrays.fill(gradient, 0, dimension, Double.NaN);
      return logDensity;
    }
    frame().output(0).adjoints()[0] = 1;
    return reverse(gradient) ? logDensity : Double.NEGATIVE_INFINITY;
  }

  /** Pulls the output's adjoints back to the gradient, and returns whether that ended. */
  boolean reverse(double[] gradient) {
    Frame open = frame();
    try {
      open.reverse();
    } catch (Failure failure) {
      frame = null; // its adjoints are no longer zero
      note(failure);
      return false;
    }
    double[] adjoints = open.input(0).adjoints();
    for (int i = 0; i < dimension; i++) {
      gradient[i] = adjoints[i];
      adjoints[i] = 0;
    }
    return true;
  }

  private void note(Failure failure) {
    if (!failure.isRejection()) {
      throw new InputException(failure.getMessage(), failure);
    }
    rejection = failure;
  }
}
