package org.alea.ad.passes.table.columns;

import java.util.concurrent.RecursiveAction;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.run.Operands;
import org.alea.math.simd.Columns;

/**
 * Adds up all of a table. The rows are cut into parts by their number alone, and the parts added in
 * order, so the result is the same on any number of threads.
 */
final class TableKernel extends ColumnKernel {
  private static final int MOST_PARTS = 32;

  /** Rows times steps: about a tenth of a millisecond, which is worth waking a thread for. */
  private static final long LEAST_WORK = 400_000;

  private final int rows;
  private final int threads;
  private Worker[] workers = {};

  TableKernel(ColumnProgram program, Columns kernels, int threads) {
    super(program, kernels, parts(program));
    this.rows = program.rows();
    this.threads = Math.min(threads, parts(program));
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
    if (workers.length == 0) {
      workers = new Worker[threads];
      for (int w = 0; w < threads; w++) {
        workers[w] = new Worker(w, workspace(operands, false), partials);
      }
    }
    for (int w = 1; w < threads; w++) {
      workers[w].reinitialize();
      workers[w].fork();
    }
    try {
      workers[0].compute();
    } finally {
      for (int w = threads - 1; w > 0; w--) {
        workers[w].quietlyJoin();
      }
    }
    for (int w = 1; w < threads; w++) {
      workers[w].join();
    }
  }

  /** Adds up every part whose number leaves one remainder. */
  @SuppressWarnings("serial")
  private final class Worker extends RecursiveAction {
    private final int first;
    private final Workspace workspace;
    private final PartialSum[] partials;

    Worker(int first, Workspace workspace, PartialSum[] partials) {
      this.first = first;
      this.workspace = workspace;
      this.partials = partials;
    }

    @Override
    protected void compute() {
      workspace.broadcast();
      int blocks = Math.ceilDiv(rows, DataColumn.BLOCK);
      for (int part = first; part < partials.length; part += threads) {
        partials[part].clear();
        int until = blocks * (part + 1) / partials.length;
        for (int block = blocks * part / partials.length; block < until; block++) {
          int n = Math.min(DataColumn.BLOCK, rows - block * DataColumn.BLOCK);
          workspace.addBlock(block, n, partials[part]);
        }
      }
    }
  }
}
