package org.alea.ad.model;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.jspecify.annotations.Nullable;

/** One thread's frames for a model, each opened when it is first used. */
final class CompiledEvaluator implements Evaluator {
  private final LoweredModel lowered;
  private final Procedure density;
  private final boolean jacobian;
  private final Machine machine;
  private final int dimension;
  private @Nullable Frame gradientFrame;
  private @Nullable Frame valueFrame;
  private @Nullable Frame outputFrame;
  private @Nullable Failure latestFailure;

  CompiledEvaluator(LoweredModel lowered, Procedure density, boolean jacobian, Machine machine) {
    this.lowered = lowered;
    this.density = density;
    this.jacobian = jacobian;
    this.machine = machine;
    this.dimension = lowered.dimension();
  }

  @Override
  public double logDensityGradient(double[] position, double[] gradient) {
    if (gradientFrame == null) {
      gradientFrame = machine.open(density, true);
    }
    Frame frame = gradientFrame;
    double logDensity = value(frame, position);
    if (logDensity == Double.NEGATIVE_INFINITY) {
      Arrays.fill(gradient, 0, dimension, Double.NaN);
      return logDensity;
    }
    frame.output(0).adjoints()[0] = 1;
    try {
      frame.reverse();
    } catch (Failure failure) {
      gradientFrame = null; // its adjoints are no longer zero
      note(failure);
      return Double.NEGATIVE_INFINITY;
    }
    double[] adjoints = frame.input(0).adjoints();
    for (int i = 0; i < dimension; i++) {
      gradient[i] = adjoints[i];
      adjoints[i] = 0;
    }
    return logDensity;
  }

  @Override
  public double logDensity(double[] position) {
    if (valueFrame == null) {
      valueFrame = machine.open(density, false);
    }
    return value(valueFrame, position);
  }

  private double value(Frame frame, double[] position) {
    double logDensity = run(frame, position) ? frame.output(0).values()[0] : Double.NaN;
    return Double.isNaN(logDensity) ? Double.NEGATIVE_INFINITY : logDensity;
  }

  private boolean run(Frame frame, double[] position) {
    frame.input(0).allocate(dimension);
    System.arraycopy(position, 0, frame.input(0).values(), 0, dimension);
    machine.stack().reset(0);
    latestFailure = null;
    try {
      frame.forward();
      return true;
    } catch (Failure failure) {
      note(failure);
      return false;
    }
  }

  private void note(Failure failure) {
    if (!failure.isRejection()) {
      throw new InputException(failure.getMessage(), failure);
    }
    latestFailure = failure;
  }

  @Override
  public String rejection(double[] position) {
    if (latestFailure != null) {
      return latestFailure.getMessage();
    }
    return Diagnosis.of(lowered, jacobian, position);
  }

  @Override
  public boolean outputs(double[] position, RandomGenerator random, double[] values) {
    if (outputFrame == null) {
      outputFrame = machine.open(lowered.outputs(), false);
    }
    double[] draw = outputFrame.output(0).values();
    Arrays.fill(draw, Double.NaN);
    machine.setRandom(random);
    boolean complete = run(outputFrame, position);
    System.arraycopy(draw, 0, values, 0, draw.length);
    return complete;
  }

  @Override
  public void unconstrain(Data values, double[] position) {
    lowered.unconstrain(values, position);
  }
}
