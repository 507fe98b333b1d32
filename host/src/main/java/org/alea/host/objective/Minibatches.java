package org.alea.host.objective;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.api.RandomStreams;
import org.alea.api.TermTable;
import org.alea.host.run.Run;

/**
 * Estimates a log density F from rows drawn with replacement and scaled by N/B. Once there is an
 * anchor a, the batch's own error there is taken off, to first order:
 *
 * <pre>f(x) + (F(a) - f(a)) + (F'(a) - f'(a)) (x - a)</pre>
 *
 * <p>Within a posterior sd of the anchor, the noise that is left does not grow with N.
 */
final class Minibatches implements AutoCloseable {
  /** A large table's rows are drawn in runs of neighbours, since one cache line holds so many. */
  private static final int RUN = 8;

  private static final int FEWEST_RUNS = 32;
  private static final int ROWS_BEYOND_CACHE = 1 << 16;

  private final RandomStreams streams;
  private final TermTable.BatchEvaluator evaluator;
  private final int tableRows;
  private final int[] rows;
  private final double[] anchor;
  private final double[] anchorGradient;
  private final double[] slopeCorrection;
  private double anchorValue = Double.NaN;
  private double valueCorrection;
  private long batch;
  private boolean drawn;

  Minibatches(Run run, TermTable table, boolean jacobian, int size) {

    streams = run.streams(1);
    evaluator = table.open(jacobian);
    tableRows = table.rows();
    rows = new int[size];
    anchor = new double[run.model().dimension()];
    anchorGradient = new double[anchor.length];
    slopeCorrection = new double[anchor.length];
  }

  /** Takes the exact value and gradient at a point, unless the model rejects it. */
  void anchor(double[] point, double value, double[] gradient) {
    if (Double.isFinite(value) && Arrays.stream(gradient).allMatch(Double::isFinite)) {
      System.arraycopy(point, 0, anchor, 0, anchor.length);
      System.arraycopy(gradient, 0, anchorGradient, 0, anchor.length);
      anchorValue = value;
      drawn = false;
    }
  }

  double estimate(double[] point, long wanted, double[] gradient) {
    if (!drawn || wanted != batch) {
      draw(wanted);
    }
    double value = evaluate(point, gradient) + valueCorrection;
    for (int i = 0; i < anchor.length; i++) {
      value += slopeCorrection[i] * (point[i] - anchor[i]);
      gradient[i] += slopeCorrection[i];
    }
    return value;
  }

  private void draw(long wanted) {
    RandomGenerator random = streams.stream(wanted, "minibatch");
    int length = tableRows >= ROWS_BEYOND_CACHE && rows.length >= FEWEST_RUNS * RUN ? RUN : 1;
    for (int i = 0; i < rows.length; i++) {
      rows[i] = i % length == 0 ? random.nextInt(tableRows) : (rows[i - 1] + 1) % tableRows;
    }
    batch = wanted;
    drawn = true;
    if (!Double.isNaN(anchorValue)) {
      valueCorrection = anchorValue - evaluate(anchor, slopeCorrection);
      for (int i = 0; i < anchor.length; i++) {
        slopeCorrection[i] = anchorGradient[i] - slopeCorrection[i];
      }
    }
  }

  private double evaluate(double[] point, double[] gradient) {

    double scale = (double) tableRows / rows.length;
    return evaluator.logDensityGradient(point, rows, rows.length, scale, gradient);
  }

  @Override
  public void close() {
    evaluator.close();
  }
}
