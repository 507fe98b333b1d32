package org.alea.nuts.adaptation;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.alea.api.InverseMetric;

/** Vectors and metrics in a chain's snapshot. */
public final class Snapshots {
  private Snapshots() {}

  /** Writes the values, but not their number. */
  public static void write(DataOutput out, double[] values) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * values.length);
    bytes.asDoubleBuffer().put(values);
    out.write(bytes.array());
  }

  /** Fills the array, and returns it. */
  public static double[] read(DataInput in, double[] values) throws IOException {
    byte[] bytes = new byte[Double.BYTES * values.length];
    in.readFully(bytes);
    ByteBuffer.wrap(bytes).asDoubleBuffer().get(values);
    return values;
  }

  static void writeMetric(DataOutput out, InverseMetric metric) throws IOException {
    out.writeUTF(metric.form().name());
    out.writeInt(metric.eigenvalues().length);
    write(out, metric.values());
    write(out, metric.eigenvalues());
    write(out, metric.eigenvectors());
  }

  static InverseMetric readMetric(DataInput in, int size) throws IOException {
    InverseMetric.Form form = InverseMetric.Form.valueOf(in.readUTF());
    int rank = in.readInt();
    return switch (form) {
      case DIAGONAL -> InverseMetric.ofDiagonal(read(in, new double[size]));
      case DENSE -> InverseMetric.ofDense(size, read(in, new double[size * size]));
      case LOW_RANK ->
          InverseMetric.ofLowRank(
              read(in, new double[size]),
              read(in, new double[rank]),
              read(in, new double[rank * size]));
    };
  }
}
