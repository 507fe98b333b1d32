package org.alea.ad.passes.table;

import java.util.Objects;
import java.util.Set;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;
import org.alea.ad.passes.table.aggregate.Aggregation;
import org.alea.ad.passes.table.columns.VectorizedTable;
import org.alea.ad.passes.table.terms.Memoization;
import org.alea.ad.passes.table.terms.SumTable;
import org.alea.api.CompileSettings;
import org.alea.math.simd.Columns;
import org.alea.math.simd.Simd;
import org.jspecify.annotations.Nullable;

/** Writes the code that evaluates tables: memoized, column by column and on threads, if allowed. */
final class TableCode {
  /** Below this many rows, a scalar loop is faster than a call for each column. */
  static final int FEWEST_VECTOR_ROWS = 32;

  private final Set<TableStep> steps;
  private final Columns kernels;
  private final int threads;
  private final @Nullable Batches batches;
  private final Rewrite rewrite;
  private long operations;

  TableCode(
      Set<TableStep> steps, CompileSettings settings, @Nullable Batches batches, Rewrite rewrite) {
    this.steps = steps;
    this.kernels = Simd.of(Simd.Mode.valueOf(settings.simd().name())).columns();
    this.threads = steps.contains(TableStep.PARALLELIZE) ? settings.threads() : 1;
    this.batches = batches;
    this.rewrite = rewrite;
  }

  /** Whether the tables are quicker than the code as written. */
  boolean gains(SummandTables part) {
    return part.batched()
        || part.method() != Aggregation.Method.NONE
        || part.tables().stream().anyMatch(this::isVectorized);
  }

  private boolean isVectorized(SumTable table) {
    return steps.contains(TableStep.VECTORIZE) && table.rows() >= FEWEST_VECTOR_ROWS;
  }

  /** Adds the tables to the target, in the role of a statement. */
  void write(Stmt.Accumulate like, SummandTables part) {
    for (SumTable table : part.tables()) {
      if (part.batched()) {
        Objects.requireNonNull(batches).add(like, table, kernels, rewrite);
      } else if (isVectorized(table)) {
        VectorizedTable code = new VectorizedTable(memoized(table), kernels, like.site());
        operations += code.operations();
        rewrite.add(like, Expr.of(1.0), total -> code.addAll(total, threads));
      } else {
        rewrite.add(like, Expr.of(1.0), table::loop);
      }
    }
  }

  private SumTable memoized(SumTable table) {
    if (!steps.contains(TableStep.MEMOIZE)) {
      return table;
    }
    Memoization memos = new Memoization(table);
    rewrite.add(memos.code());
    return memos.table();
  }

  /** What the column kernels so far cost. */
  long operations() {
    return operations;
  }
}
