package org.alea.nuts.adaptation;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The mean and variance of each coordinate of a stream of vectors, by Welford's recurrence. */
final class RunningVariance {
  private final double[] means;
  private final double[] squares;
  private int count;

  RunningVariance(int dimension) {
    means = new double[dimension];
    squares = new double[dimension];
  }

  void add(double[] vector) {
    double share = 1.0 / ++count;
    for (int i = 0; i < means.length; i++) {
      double deviation = vector[i] - means[i];
      means[i] += deviation * share;
      squares[i] += deviation * (vector[i] - means[i]);
    }
  }

  int count() {
    return count;
  }

  double mean(int i) {
    return means[i];
  }

  double variance(int i) {
    return squares[i] / (count - 1);
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(count);
    Snapshots.write(out, means);
    Snapshots.write(out, squares);
  }

  void read(DataInput in) throws IOException {
    count = in.readInt();
    Snapshots.read(in, means);
    Snapshots.read(in, squares);
  }
}
