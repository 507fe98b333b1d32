package org.alea.ad.passes.table.columns;

import java.util.Arrays;
import org.alea.ad.passes.table.rows.DataColumn;

/**
 * Reads a buffer at the position that a column gives, and adds the adjoints back. Sorted data has
 * runs of one position, or of consecutive ones, and each run is then taken whole.
 */
final class Lookup {
  /** The least mean length of runs that repays them. */
  private static final int RUN = 8;

  private final int source;
  private final Block[] blocks;

  /** Takes the number of the buffer among the program's sources. */
  Lookup(int source, DataColumn positions) {
    this.source = source;
    blocks = new Block[positions.blockCount()];
    Arrays.setAll(
        blocks,
        b ->
            Block.of(
                Arrays.stream(positions.block(b), 0, positions.rowsIn(b))
                    .mapToInt(it -> (int) it)
                    .toArray()));
  }

  int source() {
    return source;
  }

  Block block(int block) {
    return blocks[block];
  }

  /**
   * The positions of some rows.
   *
   * @param stride from one to the next within a run: 0 or 1
   * @param ends where each run ends; none if the rows are taken singly
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Block(int[] positions, int stride, int[] ends) {
    static Block of(int[] positions) {
      for (int stride = 0; stride <= 1; stride++) {
        int[] ends = new int[positions.length / RUN];
        int runs = 0;
        for (int i = 1; i <= positions.length && runs <= ends.length; i++) {
          if ((i == positions.length || positions[i] != positions[i - 1] + stride)
              && ++runs <= ends.length) {
            ends[runs - 1] = i;
          }
        }
        if (runs <= ends.length) {
          return new Block(positions, stride, Arrays.copyOf(ends, runs));
        }
      }
      return new Block(positions, 0, new int[0]);
    }

    void gather(double[] source, double[] out, int n) {
      int from = 0;
      for (int end : ends) {
        if (stride == 0) {
          Arrays.fill(out, from, end, source[positions[from]]);
        } else {
          System.arraycopy(source, positions[from], out, from, end - from);
        }
        from = end;
      }
      for (int i = from; i < n; i++) {
        out[i] = source[positions[i]];
      }
    }

    void scatter(double[] column, double[] adjoints, int n) {
      int from = 0;
      for (int end : ends) {
        if (stride == 0) {
          adjoints[positions[from]] += sum(column, from, end);
        } else {
          add(column, from, end, adjoints, positions[from] - from);
        }
        from = end;
      }
      for (int i = from; i < n; i++) {
        adjoints[positions[i]] += column[i];
      }
    }

    private static void add(double[] column, int from, int end, double[] to, int shift) {
      for (int i = from; i < end; i++) {
        to[shift + i] += column[i];
      }
    }

    private static double sum(double[] column, int from, int end) {
      double a = 0;
      double b = 0;
      int i = from;
      for (; i < end - 3; i += 4) {
        a += column[i] + column[i + 1];
        b += column[i + 2] + column[i + 3];
      }
      for (; i < end; i++) {
        a += column[i];
      }
      return a + b;
    }
  }
}
