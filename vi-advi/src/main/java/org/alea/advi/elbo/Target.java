package org.alea.advi.elbo;

import java.util.Arrays;
import org.alea.advi.family.Dense;
import org.alea.api.Objective;
import org.alea.api.TermTable;
import org.alea.api.VariationalSetup;

/** The model's log density as a fit uses it: counted, and by minibatches where there are any. */
public final class Target {
  private static final int FEWEST_SAMPLED_ROWS = 4096;
  private static final int SAMPLED_ROWS_A_COORDINATE = 200;

  private final Objective density;
  private final boolean batched;
  private final boolean costly;
  private final int batchesASample;
  private final double[] part;
  private final int rows;
  private final int batchSize;
  private long evaluations;
  private long rowsRead;

  /** The log density of a setup. */
  public Target(VariationalSetup setup) {
    density = setup.logDensity();
    batched = setup.batchSize() > 0;
    int dimension = setup.model().dimension();
    long wanted = Math.max(FEWEST_SAMPLED_ROWS, (long) SAMPLED_ROWS_A_COORDINATE * dimension);
    batchSize = setup.batchSize();
    rows = setup.model().capability(TermTable.class).map(TermTable::rows).orElse(0);
    costly = batched && rows >= 4 * FEWEST_SAMPLED_ROWS;
    boolean sampling = batched && 4 * wanted <= rows;
    batchesASample = sampling ? (int) Math.ceilDiv(wanted, setup.batchSize()) : 0;
    part = new double[sampling ? dimension : 0];
  }

  /** Whether {@link #estimate} has noise. */
  public boolean batched() {
    return batched;
  }

  /** Whether {@link #exact} is a pass over data that called for minibatches. */
  public boolean costly() {
    return costly;
  }

  /** Whether {@link #sampled} has noise. */
  public boolean sampling() {
    return batchesASample > 0;
  }

  /** The gradients so far, of batches or of the whole. */
  public long evaluations() {
    return evaluations;
  }

  /** The rows of the likelihood's table; 0 if there is none. */
  public int rows() {
    return rows;
  }

  /** The rows that {@link #sampled} reads, where it has noise. */
  public long rowsOfASample() {
    return (long) batchesASample * batchSize;
  }

  /** The rows that all calls so far have read. */
  public long rowsRead() {
    return rowsRead;
  }

  /** The exact value; negative infinity unless it and the gradient are finite. */
  public double exact(double[] point, double[] gradient) {
    rowsRead += rows;
    return checked(density.value(point, gradient), gradient);
  }

  /** The same from one minibatch. */
  public double estimate(double[] point, long batch, double[] gradient) {
    rowsRead += batched ? batchSize : rows;
    return checked(density.estimate(point, batch, gradient), gradient);
  }

  /**
   * The same from enough minibatches to show the posterior's shape; exact if that takes much of the
   * table.
   */
  public double sampled(double[] point, long sample, double[] gradient) {
    if (!sampling()) {
      return exact(point, gradient);
    }
    Arrays.fill(gradient, 0);
    double sum = 0;
    for (int k = 0; k < batchesASample; k++) {
      sum += estimate(point, sample * batchesASample + k, part);
      Dense.addScaled(1.0 / batchesASample, part, 0, gradient, 0, part.length);
    }
    return sum / batchesASample;
  }

  /** Makes estimates exact at a point, at the cost of one pass over the data. */
  public void anchor(double[] point) {
    if (batched) {
      evaluations++;
      rowsRead += rows;
      density.anchor(point, new double[point.length]);
    }
  }

  private double checked(double value, double[] gradient) {
    evaluations++;
    boolean finite = Double.isFinite(value + Dense.dot(gradient, 0, gradient, gradient.length));
    return finite ? value : Double.NEGATIVE_INFINITY;
  }
}
