package org.alea.ad.model;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Machine;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.jspecify.annotations.Nullable;

/** One thread's frames for a model. */
final class ProgramEvaluator implements Evaluator {
  private final LoweredModel lowered;

  private final boolean jacobian;
  private final Machine machine;

  private final ProcedureRunner value;
  private final GradientRunner gradient;
  private final ProcedureRunner outputs;
  private final Supplier<Optional<Procedure>> unconstraining;
  private @Nullable ProcedureRunner unconstrainer;
  private ProcedureRunner latest;

  ProgramEvaluator(
      LoweredModel lowered,
      Densities densities,
      Supplier<Procedure> draw,
      Supplier<Optional<Procedure>> unconstraining,
      boolean jacobian,
      Machine machine) {
    this.lowered = lowered;
    this.jacobian = jacobian;
    this.machine = machine;
    this.unconstraining = unconstraining;
    int dimension = lowered.dimension();
    Supplier<Procedure> inTables = () -> densities.get(Densities.Form.IN_TABLES, jacobian);
    this.value = new ProcedureRunner(machine, inTables, false, dimension);
    this.gradient = new GradientRunner(densities, jacobian, machine, dimension);
    this.outputs = new ProcedureRunner(machine, draw, false, dimension);
    this.latest = value;
  }

  @Override
  public double logDensityGradient(double[] position, double[] result) {
    double logDensity = gradient.logDensityGradient(position, result);
    latest = gradient.latest();
    return logDensity;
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

  @Override
  public boolean unconstrainColumns(double[] parameters, double[] position) {
    if (unconstrainer == null) {
      Procedure procedure = unconstraining.get().orElse(null);
      if (procedure == null) {
        return false;
      }
      unconstrainer =
          new ProcedureRunner(
              machine, () -> procedure, false, procedure.inputs().getFirst().length());
    }
    boolean ended = unconstrainer.forward(parameters);
    if (ended) {
      System.arraycopy(unconstrainer.frame().output(0).values(), 0, position, 0, position.length);
    }
    return ended;
  }
}
