package org.alea.ad.passes.table.rows;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.alea.math.simd.Columns;

/** A number for each row, in blocks that the vector kernels read in place. Integers are exact. */
public final class DataColumn {
  /** The rows in a block: few enough that a term's temporaries stay in the nearest cache. */
  public static final int BLOCK = 256;

  private final int rows;
  private final double[][] blocks;

  /** A column of zeros. */
  public DataColumn(int rows) {
    this.rows = rows;
    this.blocks = new double[Math.ceilDiv(rows, BLOCK)][];
    for (int b = 0; b < blocks.length; b++) {
      blocks[b] = new double[Math.ceilDiv(rowsIn(b), Columns.PADDING) * Columns.PADDING];
    }
  }

  public static DataColumn of(int rows, IntToDoubleFunction values) {
    DataColumn column = new DataColumn(rows);
    for (int row = 0; row < rows; row++) {
      column.set(row, values.applyAsDouble(row));
    }
    return column;
  }

  public int rows() {
    return rows;
  }

  public int blockCount() {
    return blocks.length;
  }

  public int rowsIn(int block) {
    return Math.min(BLOCK, rows - block * BLOCK);
  }

  public double[] block(int block) {
    return blocks[block];
  }

  public double get(int row) {
    return blocks[row / BLOCK][row % BLOCK];
  }

  public void set(int row, double value) {
    blocks[row / BLOCK][row % BLOCK] = value;
  }

  /** What identifies a value. The two zeros differ, as a function may tell them apart. */
  public long bits(int row) {
    return Double.doubleToLongBits(get(row));
  }

  public DataColumn pick(int[] chosen) {
    DataColumn picked = new DataColumn(chosen.length);
    for (int row = 0; row < chosen.length; row++) {
      picked.set(row, get(chosen[row]));
    }
    return picked;
  }

  /** The rows whose value is not 0. */
  public int[] nonzeroRows() {
    int[] chosen = new int[rows];
    int count = 0;
    for (int row = 0; row < rows; row++) {
      if (get(row) != 0) {
        chosen[count++] = row;
      }
    }
    return Arrays.copyOf(chosen, count);
  }

  public boolean isConstant() {
    for (int row = 1; row < rows; row++) {
      if (bits(row) != bits(0)) {
        return false;
      }
    }
    return rows > 0;
  }

  /** Whether every value lies between the bounds, which NaN does not. */
  public boolean isWithin(double min, double max) {
    for (int row = 0; row < rows; row++) {
      if (!(get(row) >= min && get(row) <= max)) {
        return false;
      }
    }
    return true;
  }

  public boolean hasValuesOf(DataColumn other) {
    for (int row = 0; row < rows; row++) {
      if (bits(row) != other.bits(row)) {
        return false;
      }
    }
    return true;
  }

  public double[] reals() {
    double[] values = new double[rows];
    for (int b = 0; b < blocks.length; b++) {
      System.arraycopy(blocks[b], 0, values, b * BLOCK, rowsIn(b));
    }
    return values;
  }

  public int[] integers() {
    int[] values = new int[rows];
    for (int row = 0; row < rows; row++) {
      values[row] = (int) get(row);
    }
    return values;
  }
}
