package org.alea.ad.passes.table.columns;

import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.simd.Columns;
import org.jspecify.annotations.Nullable;

/** Adds up those of the rows in its last input that belong to one table. */
final class BatchKernel extends ColumnKernel {
  private final int first;
  private final int until;
  private final int[] chosen = new int[DataColumn.BLOCK];
  private @Nullable Workspace workspace;

  /** Takes the number that the table's first row has among the model's. */
  BatchKernel(ColumnProgram program, Columns kernels, int first) {
    super(program, kernels, 1);
    this.first = first;
    this.until = first + program.rows();
  }

  @Override
  void addRows(Operands operands, PartialSum[] partials) {
    if (workspace == null) {
      workspace = workspace(operands.isDifferentiated(), true);
    }
    workspace.broadcast();
    partials[0].clear();
    Operand batch = operands.input(operands.inputCount() - 1);
    int n = 0;
    for (int i = 0; i < batch.length(); i++) {
      int row = batch.ints()[batch.offset() + i];
      if (row >= first && row < until) {
        chosen[n++] = row - first;
      }
      if (n == chosen.length || (n > 0 && i == batch.length() - 1)) {
        workspace.addRows(chosen, n, partials[0]);
        n = 0;
      }
    }
  }
}
