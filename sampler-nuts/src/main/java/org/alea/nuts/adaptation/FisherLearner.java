package org.alea.nuts.adaptation;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.alea.api.InverseMetric;
import org.alea.api.Model;
import org.alea.nuts.trajectory.Point;

/**
 * Learns the metric that brings the posterior closest to a standard normal in Fisher divergence.
 * Each estimate rests on the current window and the one before. A diagonal metric follows every
 * draw, and one with a correction is renewed when a window ends.
 */
public final class FisherLearner implements MetricLearner {
  private static final int FEWEST_DRAWS = 3;
  private static final double STEEPEST_START = 1e20;

  /** A metric from an earlier fit is better than what fewer draws could say. */
  private static final int FEWEST_DRAWS_OVER_GIVEN = 100;

  private final int dimension;
  private final Windows windows;
  private final Corrector corrector;
  private final int fewestDraws;
  private WindowMoments twoWindows;
  private WindowMoments thisWindow;
  private long totalSteps;

  /**
   * Prepares for a warm-up of this length.
   *
   * @param given whether the chain starts with a metric from an earlier fit
   */
  public FisherLearner(Model model, int warmup, Correction correction, boolean given) {
    dimension = model.dimension();
    windows = Windows.growing(warmup);
    corrector = new Corrector(correction, dimension, model.operationsPerGradient());
    fewestDraws = given ? FEWEST_DRAWS_OVER_GIVEN : FEWEST_DRAWS;
    twoWindows = new WindowMoments(dimension);
    thisWindow = new WindowMoments(dimension);
  }

  /** Takes var x as 1 and var g as g^2, but doesn't trust a gradient near zero. */
  @Override
  public InverseMetric first(Point start, InverseMetric unit) {
    if (windows.end() == 0) {
      return unit;
    }
    double[] variances = new double[dimension];
    for (int i = 0; i < dimension; i++) {
      variances[i] = 1 / Math.clamp(Math.abs(start.gradient()[i]), 1, STEEPEST_START);
    }
    return InverseMetric.ofDiagonal(variances);
  }

  @Override
  public InverseMetric learn(int done, Point point, int steps, InverseMetric current) {
    if (!windows.covers(done)) {
      return current;
    }
    totalSteps += steps;
    record(done, point);
    InverseMetric next = twoWindows.count() < fewestDraws ? current : estimate(done, current);
    if (windows.endsAt(done)) {
      twoWindows = thisWindow;
      thisWindow = new WindowMoments(dimension);
    }
    return next;
  }

  @Override
  public boolean restartsStepSize(int done) {
    return (done == FEWEST_DRAWS && windows.covers(done)) || done == windows.end();
  }

  @Override
  public boolean reducesStepSize() {
    return true;
  }

  @Override
  public boolean scouts() {
    return true;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeLong(totalSteps);
    twoWindows.write(out);
    thisWindow.write(out);
  }

  @Override
  public void read(DataInput in) throws IOException {
    totalSteps = in.readLong();
    twoWindows.read(in);
    thisWindow.read(in);
  }

  private void record(int done, Point point) {
    int wanted = corrector.drawsPerWindow();
    boolean keep =
        wanted > 0 && windows.remaining(done) % Math.ceilDiv(windows.length(done), wanted) == 0;
    Draw draw =
        keep
            ? new Draw(point.position().clone(), point.gradient().clone())
            : new Draw(point.position(), point.gradient());
    twoWindows.add(draw, keep);
    thisWindow.add(draw, keep);
  }

  private InverseMetric estimate(int done, InverseMetric current) {
    if (windows.endsAt(done)) {
      double[] variances = twoWindows.variances(current.diagonal());
      return corrector.correct(variances, twoWindows.kept(), totalSteps);
    }
    return current.form() == InverseMetric.Form.DIAGONAL
        ? InverseMetric.ofDiagonal(twoWindows.variances(current.values()))
        : current;
  }
}
