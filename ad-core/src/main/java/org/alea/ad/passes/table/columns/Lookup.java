package org.alea.ad.passes.table.columns;

import org.alea.ad.passes.table.rows.DataColumn;

/** Reads a buffer at the position that a column gives, and adds the adjoints back. */
final class Lookup {
  private final int source;
  private final int[][] blocks;
  private final boolean[] consecutive;

  /** Takes the number of the buffer among the program's sources. */
  Lookup(int source, DataColumn positions) {
    this.source = source;
    this.blocks = new int[positions.blockCount()][];
    this.consecutive = new boolean[blocks.length];
    for (int b = 0; b < blocks.length; b++) {
      blocks[b] = new int[positions.rowsIn(b)];
      consecutive[b] = true;
      for (int i = 0; i < blocks[b].length; i++) {
        blocks[b][i] = (int) positions.block(b)[i];
        consecutive[b] &= blocks[b][i] == blocks[b][0] + i;
      }
    }
  }

  int source() {
    return source;
  }

  int[] block(int block) {
    return blocks[block];
  }

  /** Whether each position in the block is one more than the last. */
  boolean isConsecutive(int block) {
    return consecutive[block];
  }
}
