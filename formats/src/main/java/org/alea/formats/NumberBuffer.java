package org.alea.formats;

import java.util.Arrays;
import org.alea.api.DataValue;
import org.alea.api.InputException;

/** A growing list of numbers, held as integers until the first one that is not. */
final class NumberBuffer {
  private static final int MOST = Integer.MAX_VALUE - 8;

  private int[] ints = {};
  private double[] reals = {};
  private boolean whole = true;
  private int size;

  void add(int value) {
    if (!whole) {
      add((double) value);
      return;
    }
    if (size == ints.length) {
      ints = Arrays.copyOf(ints, grown());
    }
    ints[size++] = value;
  }

  void add(double value) {
    widen();
    if (size == reals.length) {
      reals = Arrays.copyOf(reals, grown());
    }
    reals[size++] = value;
  }

  DataValue toValue(int[] dims) {
    return whole
        ? DataValue.of(Arrays.copyOf(ints, size), dims)
        : DataValue.of(Arrays.copyOf(reals, size), dims);
  }

  private void widen() {
    if (whole) {
      reals = new double[ints.length];
      for (int i = 0; i < size; i++) {
        reals[i] = ints[i];
      }
      ints = new int[0];
      whole = false;
    }
  }

  private int grown() {
    if (size == MOST) {
      throw new InputException("one variable can hold at most " + MOST + " numbers");
    }
    return (int) Math.min(MOST, size + size / 2L + 16);
  }
}
