package org.alea.ad.model;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Machine;
import org.alea.api.Data;
import org.alea.api.Evaluator;

/** One thread's frames for a model. */
final class ProgramEvaluator implements Evaluator {
  private final LoweredModel lowered;
  private final Densities densities;
  private final boolean jacobian;
  private final Machine machine;
  private final int dimension;
  private final ProcedureRunner value;
  private final ProcedureRunner gradient;
  private final ProcedureRunner gradientAsWritten;
  private final ProcedureRunner outputs;
  private ProcedureRunner latest;

  ProgramEvaluator(LoweredModel lowered, Densities densities, boolean jacobian, Machine machine) {
    this.lowered = lowered;
    this.densities = densities;
    this.jacobian = jacobian;
    this.machine = machine;
    this.dimension = lowered.dimension();
    Supplier<Procedure> inTables = () -> densities.get(Densities.Form.IN_TABLES, jacobian);
    Supplier<Procedure> asWritten = () -> densities.get(Densities.Form.AS_WRITTEN, jacobian);
    this.value = new ProcedureRunner(machine, inTables, false, dimension);
    this.gradient = new ProcedureRunner(machine, inTables, true, dimension);
    this.gradientAsWritten = new ProcedureRunner(machine, asWritten, true, dimension);
    this.outputs = new ProcedureRunner(machine, lowered::outputs, false, dimension);
    this.latest = value;
  }

  @Override
  public double logDensityGradient(double[] position, double[] result) {
    latest = gradient;
    double logDensity = gradient.logDensityGradient(position, result);
    // A kernel's zero adjoint times an infinite partial is NaN where the written code skips both.
    if (Double.isFinite(logDensity) && hasNaN(result) && densities.hasKernels()) {
      latest = gradientAsWritten;
      return gradientAsWritten.logDensityGradient(position, result);
    }
    return logDensity;
  }

  private boolean hasNaN(double[] result) {
    for (int i = 0; i < dimension; i++) {
      if (Double.isNaN(result[i])) {
        return true;
      }
    }
    return false;
  }

  @Override
  public double logDensity(double[] position) {
    latest = value;
    return value.logDensity(position);
  }

  @Override
  public String rejection(double[] position) {
    Failure failure = latest.rejection();
    return failure != null ? failure.getMessage() : RejectionReason.of(lowered, jacobian, position);
  }

  @Override
  public boolean outputs(double[] position, RandomGenerator random, double[] values) {
    latest = outputs;
    double[] draw = outputs.frame().output(0).values();
    Arrays.fill(draw, Double.NaN);
    machine.setRandom(random);
    boolean complete = outputs.forward(position);
    System.arraycopy(draw, 0, values, 0, draw.length);
    return complete;
  }

  @Override
  public void unconstrain(Data values, double[] position) {
    lowered.unconstrain(values, position);
  }
}
