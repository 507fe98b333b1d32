package org.alea.host.run;

import java.util.random.RandomGenerator;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.work.Cancellation;

/**
 * An evaluator that counts, and that stops any algorithm when the run is cancelled. A value alone
 * counts as a gradient, since a model may well compute one for it.
 */
public final class CountingEvaluator implements Evaluator {
  private final Evaluator evaluator;
  private final Cancellation cancellation;
  private long count;

  CountingEvaluator(Evaluator evaluator, Cancellation cancellation) {
    this.evaluator = evaluator;
    this.cancellation = cancellation;
  }

  /** The evaluations so far. */
  public long count() {
    return count;
  }

  /** Goes on from the count in a checkpoint. */
  public void addToCount(long earlier) {
    count += earlier;
  }

  @Override
  public double logDensityGradient(double[] position, double[] gradient) {
    cancellation.check();
    count++;
    return evaluator.logDensityGradient(position, gradient);
  }

  @Override
  public double logDensity(double[] position) {
    cancellation.check();
    count++;
    return evaluator.logDensity(position);
  }

  @Override
  public String rejection(double[] position) {
    return evaluator.rejection(position);
  }

  @Override
  public boolean outputs(double[] position, RandomGenerator random, double[] values) {
    cancellation.check();
    return evaluator.outputs(position, random, values);
  }

  @Override
  public void unconstrain(Data values, double[] position) {
    evaluator.unconstrain(values, position);
  }

  @Override
  public boolean unconstrainColumns(double[] parameters, double[] position) {
    return evaluator.unconstrainColumns(parameters, position);
  }

  @Override
  public void close() {
    evaluator.close();
  }
}
