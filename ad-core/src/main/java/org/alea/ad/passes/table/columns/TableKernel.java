package org.alea.ad.passes.table.columns;

import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.run.Operands;
import org.alea.ad.run.Team;
import org.alea.math.simd.Columns;
import org.jspecify.annotations.Nullable;

/**
 * Adds up all of a table. The rows are cut into parts by their number alone, and the parts added in
 * order, so the result is the same on any number of threads.
 */
final class TableKernel extends ColumnKernel {
  private static final int MOST_PARTS = 32;

  /** Rows times steps: about a tenth of a millisecond, which is worth waking a thread for. */
  private static final long LEAST_WORK = 400_000;

  private final int rows;
  private @Nullable Workspace[] workspaces = {};
  private @Nullable Team team;
  private boolean gradient;

  TableKernel(ColumnProgram program, Columns kernels) {
    super(program, kernels, parts(program));
    this.rows = program.rows();
  }

  private static int parts(ColumnProgram program) {
    long work = program.operations();
    long adjoints = program.sources().stream().mapToLong(LookupSource::until).sum();
    long parts =
        Math.min(work / Math.max(LEAST_WORK, 16 * adjoints), program.rows() / DataColumn.BLOCK);
    return Integer.highestOneBit(Math.clamp(parts, 1, MOST_PARTS));
  }

  @Override
  void addRows(Operands operands, PartialSum[] partials) {
    if (team == null) {
      team = new Team(operands.machine().cores(), this::addPart);
      workspaces = new Workspace[operands.machine().cores().all()];
      gradient = operands.isDifferentiated();
    }
    team.run(partials.length);
  }

  private void addPart(int thread, int part) {
    Workspace workspace = workspaces[thread];
    if (workspace == null) {
      workspace = workspace(gradient, false);
      workspaces[thread] = workspace;
    }
    workspace.broadcast();
    partials[part].clear();
    int blocks = Math.ceilDiv(rows, DataColumn.BLOCK);
    int until = blocks * (part + 1) / partials.length;
    for (int block = blocks * part / partials.length; block < until; block++) {
      int n = Math.min(DataColumn.BLOCK, rows - block * DataColumn.BLOCK);
      workspace.addBlock(block, n, partials[part]);
    }
  }
}
