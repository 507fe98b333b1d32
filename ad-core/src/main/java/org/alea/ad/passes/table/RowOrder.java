package org.alea.ad.passes.table;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.passes.table.terms.SumTable;

/** Sorts the rows of a table by a position that they look up, so that they read memory in runs. */
final class RowOrder {
  private static final int FEWEST_ROWS = 512;

  private RowOrder() {}

  /**
   * By the positions in the longest buffer, unless some positions are mostly in order as they are.
   */
  static SumTable forLookups(SumTable table) {
    Load longest = null;
    for (Expr node : table.rows() < FEWEST_ROWS ? Set.<Expr>of() : Graphs.nodes(table.term())) {
      if (node instanceof Load load
          && load.position() instanceof Register name
          && table.columns().containsKey(name)) {
        if (isInRuns(table.column(name), table.rows())) {
          return table;
        }
        longest =
            longest == null || load.buffer().length() > longest.buffer().length() ? load : longest;
      }
    }
    if (longest == null) {
      return table;
    }
    int[] order =
        ascending(
            table.column((Register) longest.position()).integers(), longest.buffer().length());
    Map<Register, DataColumn> columns = new LinkedHashMap<>(table.columns());
    columns.replaceAll((_, column) -> column.pick(order));
    DataColumn weights = table.weights();
    return new SumTable(
        table.rows(),
        table.term(),
        table.guard(),
        weights == null ? null : weights.pick(order),
        columns);
  }

  private static boolean isInRuns(DataColumn positions, int rows) {
    int breaks = 0;
    for (int row = 1; row < rows; row++) {
      double step = positions.get(row) - positions.get(row - 1);
      breaks += step == 0 || step == 1 ? 0 : 1;
    }
    return breaks < rows / 8;
  }

  private static int[] ascending(int[] positions, int length) {
    int[] next = new int[length + 1];
    for (int position : positions) {
      next[position + 1]++;
    }
    for (int i = 0; i < length; i++) {
      next[i + 1] += next[i];
    }
    int[] order = new int[positions.length];
    for (int row = 0; row < positions.length; row++) {
      order[next[positions[row]]++] = row;
    }
    return order;
  }
}
