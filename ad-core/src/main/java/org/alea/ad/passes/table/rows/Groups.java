package org.alea.ad.passes.table.rows;

import java.util.Arrays;
import java.util.Collection;

/** The rows that agree in some columns, numbered in the order in which they first appear. */
public final class Groups {
  private final int[] groups;
  private int[] firsts = new int[16];
  private int count;

  public Groups(int rows, Collection<DataColumn> keys) {
    groups = new int[rows];
    count = Math.min(rows, 1);
    for (DataColumn key : keys) {
      if (count < rows) {
        refine(key);
      }
    }
  }

  /** Splits each group by one more column. */
  private void refine(DataColumn key) {
    int[] before = groups.clone();
    int[] table = new int[64];
    count = 0;
    for (int row = 0; row < groups.length; row++) {
      int slot = find(table, before, key, row);
      if (table[slot] == 0) {
        firsts = count < firsts.length ? firsts : Arrays.copyOf(firsts, 2 * count);
        firsts[count++] = row;
        table[slot] = count;
      }
      groups[row] = table[slot] - 1;
      if (2 * count > table.length) {
        table = new int[4 * table.length];
        for (int group = 0; group < count; group++) {
          table[find(table, before, key, firsts[group])] = group + 1;
        }
      }
    }
  }

  /** The slot that holds the row's group plus 1, or the empty slot where that belongs. */
  private int find(int[] table, int[] before, DataColumn key, int row) {
    long bits = key.bits(row);
    long hash = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L + before[row];
    hash = (hash ^ (hash >>> 29)) * 0xBF58476D1CE4E5B9L;
    int slot = (int) (hash >>> 32) & (table.length - 1);
    while (table[slot] != 0) {
      int first = firsts[table[slot] - 1];
      if (before[first] == before[row] && key.bits(first) == bits) {
        break;
      }
      slot = (slot + 1) & (table.length - 1);
    }
    return slot;
  }

  public int count() {
    return count;
  }

  /** The group of a row. */
  public int of(int row) {
    return groups[row];
  }

  /** The first row of each group. */
  public int[] firsts() {
    return Arrays.copyOf(firsts, count);
  }

  public int[] sizes() {
    int[] sizes = new int[count];
    for (int group : groups) {
      sizes[group]++;
    }
    return sizes;
  }

  /** The rows of each group. */
  public int[][] members() {
    int[] left = sizes();
    int[][] members = new int[count][];
    Arrays.setAll(members, group -> new int[left[group]]);
    for (int row = groups.length - 1; row >= 0; row--) {
      members[groups[row]][--left[groups[row]]] = row;
    }
    return members;
  }
}
