package org.alea.ad.run;

import java.util.Arrays;

/** The numbers that the forward pass leaves for the reverse pass, last in and first out. */
public final class Stack {
  private double[] values = new double[256];
  private int top;

  /** Makes room for {@code count} numbers, and returns where they go in {@link #values()}. */
  public int reserve(int count) {
    int start = top;
    top += count;
    if (top > values.length || top < 0) {
      grow();
    }
    return start;
  }

  /** Takes {@code count} numbers off, and returns where they still lie in {@link #values()}. */
  public int release(int count) {
    top -= count;
    return top;
  }

  /** The storage, which {@link #reserve} may replace. */
  public double[] values() {
    return values;
  }

  public void push(double value) {
    int at = reserve(1);
    values[at] = value;
  }

  public void push(double[] source, int offset, int count) {
    int at = reserve(count);
    System.arraycopy(source, offset, values, at, count);
  }

  public double pop() {
    return values[--top];
  }

  /** The height, to return to with {@link #reset}. */
  public int mark() {
    return top;
  }

  public void reset(int mark) {
    top = mark;
  }

  private void grow() {
    if (top < 0) {
      throw new OutOfMemoryError("one gradient needs more than 2^31 saved values");
    }
    values = Arrays.copyOf(values, (int) Math.min(top + (long) top / 2, Integer.MAX_VALUE - 8));
  }
}
