package org.alea.ad.run;

import java.util.Arrays;
import org.alea.ad.ir.Buffer;

/** One thread's storage for a buffer. The arrays are replaced when it grows, and never shrink. */
public final class Memory {
  private static final double[] NO_REALS = {};
  private static final int[] NO_INTS = {};

  private final boolean integer;
  private final boolean active;
  private double[] values = NO_REALS;
  private double[] adjoints = NO_REALS;
  private int[] ints = NO_INTS;
  private int length;

  /** Storage for the buffer, with adjoints, which are zero between gradients, if it is active. */
  public Memory(Buffer buffer, boolean active) {
    this.integer = buffer.isInteger();
    this.active = active;
    if (!buffer.isConstant()) {
      allocate(Math.max(buffer.length(), 0));
    } else if (integer) {
      ints = buffer.ints();
      length = ints.length;
    } else {
      values = buffer.reals();
      length = values.length;
    }
  }

  /** Sets the length. The content is then unspecified. */
  public void allocate(int newLength) {
    length = newLength;
    if (integer && ints.length < length) {
      ints = new int[length];
    } else if (!integer && values.length < length) {
      values = new double[length];
      adjoints = active ? Arrays.copyOf(adjoints, length) : adjoints;
    }
  }

  /** Points at arrays that are kept elsewhere. Only an input of dynamic length can. */
  void point(double[] otherValues, double[] otherAdjoints, int[] otherInts, int otherLength) {
    values = otherValues;
    adjoints = otherAdjoints;
    ints = otherInts;
    length = otherLength;
  }

  public int length() {
    return length;
  }

  public boolean isInteger() {
    return integer;
  }

  public boolean isActive() {
    return active;
  }

  public double[] values() {
    return values;
  }

  public double[] adjoints() {
    return adjoints;
  }

  public int[] ints() {
    return ints;
  }
}
