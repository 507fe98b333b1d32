package org.alea.nuts.adaptation;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * How positions and gradients have varied since a window opened, and some of the draws themselves.
 */
final class WindowMoments {
  private static final double DRAWS_TO_EXPLORE = 100;

  private final int dimension;
  private final RunningVariance positions;
  private final RunningVariance gradients;
  private final List<Draw> kept = new ArrayList<>();

  WindowMoments(int dimension) {
    this.dimension = dimension;
    positions = new RunningVariance(dimension);
    gradients = new RunningVariance(dimension);
  }

  /**
   * How far an estimate may exceed the variance of so many draws. In equilibrium it can't, by the
   * Cramér-Rao bound, but a few draws have seen little of the posterior.
   */
  static double reach(int draws) {
    double ratio = DRAWS_TO_EXPLORE / draws;
    return 2 + ratio * ratio;
  }

  void add(Draw draw, boolean keep) {
    positions.add(draw.position());
    gradients.add(draw.gradient());
    if (keep) {
      kept.add(draw);
    }
  }

  int count() {
    return positions.count();
  }

  List<Draw> kept() {
    return kept;
  }

  /**
   * The diagonal inverse metric sqrt(var x / var g), which is exact for independent normals from
   * any two draws. The cap serves a coordinate whose gradient hardly varies, such as one that only
   * a rejection bounds. One that has not moved keeps its previous value.
   */
  double[] variances(double[] previous) {
    double[] variances = new double[dimension];
    double reach = reach(count());
    for (int i = 0; i < dimension; i++) {
      double spread = positions.variance(i);
      double estimate = Math.min(Math.sqrt(spread / gradients.variance(i)), reach * spread);
      variances[i] = estimate > 0 && Double.isFinite(estimate) ? estimate : previous[i];
    }
    return variances;
  }

  void write(DataOutput out) throws IOException {
    positions.write(out);
    gradients.write(out);
    out.writeInt(kept.size());
    for (Draw draw : kept) {
      Snapshots.write(out, draw.position());
      Snapshots.write(out, draw.gradient());
    }
  }

  void read(DataInput in) throws IOException {
    positions.read(in);
    gradients.read(in);
    for (int left = in.readInt(); left > 0; left--) {
      double[] position = Snapshots.read(in, new double[dimension]);
      kept.add(new Draw(position, Snapshots.read(in, new double[dimension])));
    }
  }
}
