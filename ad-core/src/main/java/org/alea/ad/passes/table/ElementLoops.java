package org.alea.ad.passes.table;

import java.util.List;
import java.util.stream.Stream;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.Sum;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.columns.VectorizedTable;
import org.alea.ad.passes.table.rows.Groups;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.rows.Obstacle;
import org.alea.ad.passes.table.terms.Extraction;
import org.alea.ad.passes.table.terms.SumTable;
import org.alea.math.simd.Columns;

/** Gives the column kernels those outermost loops that store a costly function of each element. */
final class ElementLoops {
  private static final int FEWEST_ROWS = 96;

  private final Columns kernels;
  private long operations;

  ElementLoops(Columns kernels) {
    this.kernels = kernels;
  }

  long operations() {
    return operations;
  }

  List<Stmt> rewritten(Stmt statement) {
    if (statement instanceof Stmt.For(Index index, Constant from, Constant until, List<Stmt> body)
        && until.value() - from.value() >= FEWEST_ROWS
        && body.size() == 1
        && body.getFirst() instanceof Stmt.Store store
        && !store.buffer().isInteger()
        && store.position().isStatic()
        && Graphs.any(store.value(), node -> isCostly(node, index))
        && !Graphs.any(store.value(), node -> isInTheWay(node, store))) {
      try {
        return rewritten(new Level.Loop(index, from, until), store);
      } catch (Obstacle _) {
        return List.of(statement);
      }
    }
    return List.of(statement);
  }

  private static boolean isCostly(Expr node, Index index) {
    return node instanceof Apply it
        && !it.isStatic()
        && Stream.of(Op.EXP, Op.LOG, Op.LOG1P, Op.LOG1P_EXP, Op.INV_LOGIT, Op.LOG_GAMMA, Op.SQRT)
            .anyMatch(it::is)
        && Graphs.any(it, index::equals);
  }

  private static boolean isInTheWay(Expr node, Stmt.Store store) {
    return node instanceof Sum
        || (node instanceof Load it
            && (!it.position().isStatic()
                || (it.buffer().equals(store.buffer())
                    && !it.position().equals(store.position()))));
  }

  private List<Stmt> rewritten(Level.Loop loop, Stmt.Store store) {
    Iterations rows = Iterations.outermost().within(List.of(loop));
    if (new Groups(rows.count(), List.of(rows.evaluate(store.position()))).count() < rows.count()) {
      throw new Obstacle("an element is stored twice");
    }
    Expr row = loop.index().minus(loop.from());
    Buffer seed = new Buffer("seed", false, rows.count());
    Buffer values = new Buffer("values", false, rows.count());
    Extraction extraction = new Extraction(rows);
    Expr term = extraction.apply(seed.at(row).times(store.value()));
    if (extraction.gathers() < 2) {
      throw new Obstacle("the rows read no parameters of their own");
    }
    VectorizedTable table =
        new VectorizedTable(
            new SumTable(rows.count(), term, Expr.of(1), null, extraction.columns()),
            kernels,
            Site.NONE,
            seed);
    operations += table.operations();
    List<Stmt> code = table.each(seed, values);
    code.add(
        new Stmt.For(
            loop.index(),
            loop.from(),
            loop.until(),
            List.of(new Stmt.Store(store.buffer(), store.position(), values.at(row)))));
    return code;
  }
}
