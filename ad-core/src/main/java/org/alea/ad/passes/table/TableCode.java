package org.alea.ad.passes.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.passes.table.aggregate.Aggregation;
import org.alea.ad.passes.table.columns.VectorizedTable;
import org.alea.ad.passes.table.terms.Memoization;
import org.alea.ad.passes.table.terms.SumTable;
import org.alea.api.CompileSettings;
import org.alea.math.simd.Columns;
import org.alea.math.simd.Simd;
import org.jspecify.annotations.Nullable;

/** Writes the code that evaluates tables: memoized and column by column, if allowed. */
final class TableCode {
  /** Below this many rows, a scalar loop is faster than a call for each column. */
  static final int FEWEST_VECTOR_ROWS = 32;

  private final Set<TableStep> steps;
  private final Columns kernels;

  private final @Nullable Batches batches;
  private final Rewrite rewrite;
  private long operations;

  TableCode(
      Set<TableStep> steps, CompileSettings settings, @Nullable Batches batches, Rewrite rewrite) {
    this.steps = steps;
    this.kernels = Simd.of(Simd.Mode.valueOf(settings.simd().name())).columns();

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
        VectorizedTable code =
            new VectorizedTable(RowOrder.forLookups(memoized(table)), kernels, like.site());
        operations += code.operations();
        rewrite.add(like, Expr.of(1.0), code::addAll);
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

  /** The density with column kernels for what it stores element by element. */
  Procedure withElementKernels(Procedure density) {
    ElementLoops loops = new ElementLoops(kernels);
    List<Stmt> body = new ArrayList<>();
    for (Stmt statement : density.body()) {
      body.addAll(
          steps.contains(TableStep.VECTORIZE) ? loops.rewritten(statement) : List.of(statement));
    }
    operations += loops.operations();
    return loops.operations() == 0 ? density : density.withBody(body);
  }

  /** What the column kernels so far cost. */
  long operations() {
    return operations;
  }
}
