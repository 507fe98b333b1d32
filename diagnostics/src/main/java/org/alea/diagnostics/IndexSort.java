package org.alea.diagnostics;

/**
 * Sorts finite numbers and remembers where each came from: a radix sort that starts at the highest
 * bit in which the keys of a range differ, so a few passes do for any distribution.
 */
public final class IndexSort {
  private static final int SMALL_RANGE = 24;
  private static final int MAX_DIGIT_BITS = 14;

  private final long[] keys;
  private final int[] order;
  private final long[] spareKeys;
  private final int[] spareOrder;

  /** For so many numbers at a time. */
  public IndexSort(int size) {
    keys = new long[size];
    order = new int[size];
    spareKeys = new long[size];
    spareOrder = new int[size];
  }

  /**
   * Returns the indices of the values in ascending order, in an array that the next call reuses.
   */
  public int[] ascending(double[] values) {
    for (int i = 0; i < keys.length; i++) {
      long bits = Double.doubleToRawLongBits(values[i]);
      keys[i] = bits ^ ((bits >> 63) >>> 1);
      order[i] = i;
    }
    distribute(0, keys.length);
    insertionSort();
    return order;
  }

  /** Leaves the range in buckets that are in order, each small or of equal keys. */
  private void distribute(int from, int to) {
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;
    for (int i = from; i < to; i++) {
      least = Math.min(least, keys[i]);
      greatest = Math.max(greatest, keys[i]);
    }
    if (least >= greatest) {
      return;
    }
    int digitBits = Math.min(MAX_DIGIT_BITS, 33 - Integer.numberOfLeadingZeros(to - from));
    int shift = Math.max(0, 64 - Long.numberOfLeadingZeros(greatest - least) - digitBits);
    int[] ends = scatter(from, to, least, shift, (int) ((greatest - least) >>> shift) + 1);
    int start = from;
    for (int end : ends) {
      if (end - start > SMALL_RANGE) {
        distribute(start, end);
      }
      start = end;
    }
  }

  /** Groups the range by digit, and returns where each digit's bucket ends. */
  private int[] scatter(int from, int to, long least, int shift, int buckets) {
    int[] next = new int[buckets];
    for (int i = from; i < to; i++) {
      next[(int) ((keys[i] - least) >>> shift)]++;
    }
    int start = from;
    for (int bucket = 0; bucket < buckets; bucket++) {
      int count = next[bucket];
      next[bucket] = start;
      start += count;
    }
    for (int i = from; i < to; i++) {
      int place = next[(int) ((keys[i] - least) >>> shift)]++;
      spareKeys[place] = keys[i];
      spareOrder[place] = order[i];
    }
    System.arraycopy(spareKeys, from, keys, from, to - from);
    System.arraycopy(spareOrder, from, order, from, to - from);
    return next;
  }

  private void insertionSort() {
    for (int i = 1; i < keys.length; i++) {
      long key = keys[i];
      int index = order[i];
      int place = i;
      while (place > 0 && keys[place - 1] > key) {
        keys[place] = keys[place - 1];
        order[place] = order[place - 1];
        place--;
      }
      keys[place] = key;
      order[place] = index;
    }
  }
}
