package org.alea.ad.graph;

import java.util.Arrays;

/** Numbers the distinct tuples of four integers, in the order in which they are first seen. */
public final class IntTuples {
  private int[] fields = new int[64];
  private int[] table = new int[64];
  private int size;

  public IntTuples() {}

  public int size() {
    return size;
  }

  public int get(int tuple, int field) {
    return fields[4 * tuple + field];
  }

  /** The tuple's number, which is the old size if it is new. */
  public int intern(int a, int b, int c, int d) {
    int mask = table.length - 1;
    int slot = hash(a, b, c, d) & mask;
    for (; table[slot] != 0; slot = (slot + 1) & mask) {
      int at = 4 * (table[slot] - 1);
      if (fields[at] == a && fields[at + 1] == b && fields[at + 2] == c && fields[at + 3] == d) {
        return table[slot] - 1;
      }
    }
    if (4 * size == fields.length) {
      fields = Arrays.copyOf(fields, 4 * (size + size / 2));
    }
    fields[4 * size] = a;
    fields[4 * size + 1] = b;
    fields[4 * size + 2] = c;
    fields[4 * size + 3] = d;
    table[slot] = ++size;
    if (2 * size > table.length) {
      rehash();
    }
    return size - 1;
  }

  private void rehash() {
    table = new int[2 * table.length];
    int mask = table.length - 1;
    for (int i = 0; i < size; i++) {
      int slot = hash(get(i, 0), get(i, 1), get(i, 2), get(i, 3)) & mask;
      while (table[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      table[slot] = i + 1;
    }
  }

  private static int hash(int a, int b, int c, int d) {
    long golden = 0x9E3779B97F4A7C15L;
    long mixed = (((a * golden + b) * golden + c) * golden + d) * golden;
    return (int) (((mixed ^ (mixed >>> 32)) * golden) >>> 33);
  }
}
