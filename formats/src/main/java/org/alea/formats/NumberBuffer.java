package org.alea.formats;

import java.util.ArrayList;
import java.util.List;
import org.alea.api.DataValue;
import org.alea.api.InputException;

/** A growing list of numbers. It grows by blocks, so a long one is copied only once, at the end. */
final class NumberBuffer {
  private static final int MOST = Integer.MAX_VALUE - 8;
  private static final int LARGEST_BLOCK = 1 << 16;

  private final List<double[]> full = new ArrayList<>();
  private double[] block = new double[16];
  private int used;
  private int size;
  private boolean whole = true;

  void add(int value) {
    append(value);
  }

  void add(double value) {
    whole = false;
    append(value);
  }

  private void append(double value) {
    if (size == MOST) {
      throw new InputException("one variable can hold at most " + MOST + " numbers");
    }
    if (used == block.length) {
      full.add(block);
      block = new double[Math.min(LARGEST_BLOCK, 2 * used)];
      used = 0;
    }
    block[used++] = value;
    size++;
  }

  /** Integers, if every number was given as one. */
  DataValue toValue(int[] dims) {
    double[] reals = new double[whole ? 0 : size];
    int[] ints = new int[whole ? size : 0];
    int at = 0;
    for (int b = 0; b <= full.size(); b++) {
      double[] numbers = b < full.size() ? full.get(b) : block;
      for (int i = 0; i < numbers.length && at < size; i++, at++) {
        if (whole) {
          ints[at] = (int) numbers[i];
        } else {
          reals[at] = numbers[i];
        }
      }
    }
    return whole ? DataValue.of(ints, dims) : DataValue.of(reals, dims);
  }
}
