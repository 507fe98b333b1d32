package org.alea.tempering;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Arrays in a snapshot. */
final class Numbers {
  private Numbers() {}

  static void write(DataOutput out, double[] values) throws IOException {
    out.writeInt(values.length);
    for (double value : values) {
      out.writeDouble(value);
    }
  }

  static double[] read(DataInput in) throws IOException {
    double[] values = new double[in.readInt()];
    for (int i = 0; i < values.length; i++) {
      values[i] = in.readDouble();
    }
    return values;
  }

  static void readInto(DataInput in, double[] values) throws IOException {
    System.arraycopy(read(in), 0, values, 0, values.length);
  }
}
