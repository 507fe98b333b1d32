package org.alea.ad.passes.table;

import java.util.List;
import java.util.Optional;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.passes.table.columns.VectorizedTable;
import org.alea.ad.passes.table.terms.SumTable;
import org.alea.ad.run.Frame;
import org.alea.math.simd.Columns;

/**
 * The rows of the likelihood, from which minibatches are drawn, and the inputs that choose them.
 */
public final class Batches {
  private final Buffer chosen = new Buffer("batch", true, Buffer.DYNAMIC);
  private final Buffer count = new Buffer("batch size", true, 1);
  private final Buffer scale = new Buffer("batch scale", false, 1);
  private int rows;
  private String obstacle = "no statement adds a term for each row of the data";
  private long rowsAtObstacle;

  /** The inputs after the position: the chosen rows, their number, and the factor on their sum. */
  List<Buffer> inputs() {
    return List.of(chosen, count, scale);
  }

  /** Sets those inputs in a frame of the density. */
  public static void choose(Frame frame, int[] rows, int count, double scale) {
    frame.input(1).allocate(count);
    System.arraycopy(rows, 0, frame.input(1).ints(), 0, count);
    frame.input(2).ints()[0] = count;
    frame.input(3).values()[0] = scale;
  }

  void add(Stmt.Accumulate statement, SumTable table, Columns kernels, Rewrite rewrite) {
    VectorizedTable code = new VectorizedTable(table, kernels, statement.site());
    Slice batch = new Slice(chosen, Expr.of(0), count.at(Expr.of(0)));
    int first = rows;
    rows = Math.addExact(rows, table.rows());
    rewrite.add(
        statement, scale.at(Expr.of(0)).detach(), total -> code.addBatch(total, batch, first));
  }

  void note(Site site, long written, String reason) {
    if (written > rowsAtObstacle) {
      rowsAtObstacle = written;
      obstacle = "line " + site.line() + ": " + reason;
    }
  }

  public int rows() {
    return rows;
  }

  /** What kept the largest statement of the likelihood whole, or why there are no rows. */
  public Optional<String> obstacle() {
    return rows == 0 || rowsAtObstacle > 0 ? Optional.of(obstacle) : Optional.empty();
  }
}
