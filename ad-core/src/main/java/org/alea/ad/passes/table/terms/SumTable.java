package org.alea.ad.passes.table.terms;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.DataColumn;
import org.jspecify.annotations.Nullable;

/**
 * The sum over rows of {@code weight * term}, which is NaN if the guard fails in any row.
 *
 * <p>The term and the guard read columns, each of which a register stands for; stable registers;
 * and stable buffers, at a constant position or at one that a column gives.
 *
 * @param weights null if each is 1
 */
public record SumTable(
    int rows,
    Expr term,
    Expr guard,
    @Nullable DataColumn weights,
    Map<Register, DataColumn> columns) {

  /** The table with its constant columns folded in, and without those that nothing reads. */
  public SumTable simplified() {
    Map<Expr, Expr> constants = new HashMap<>();
    columns.forEach(
        (name, column) -> {
          if (column.isConstant()) {
            double value = column.get(0);
            constants.put(name, name.isInteger() ? Expr.of((int) value) : Expr.of(value));
          }
        });
    UnaryOperator<Expr> fold = Graphs.substituting(constants);
    Expr body = fold.apply(term);
    Expr condition = fold.apply(guard);
    DataColumn factors = weights;
    if (factors != null && factors.isConstant()) {
      body = body.times(factors.get(0));
      factors = null;
    }
    Map<Register, DataColumn> read = new LinkedHashMap<>();
    for (Expr node : Graphs.nodes(Expr.select(condition, body, Expr.of(Double.NaN)))) {
      if (node instanceof Register name && columns.containsKey(name)) {
        read.put(name, columns.get(name));
      }
    }
    return new SumTable(rows, body, condition, factors, read);
  }

  /** What each row adds to the sum besides its term: 0, or NaN where the guard fails. */
  public Expr penalty() {
    return Expr.select(guard, Expr.of(0.0), Expr.of(Double.NaN));
  }

  /** The columns that an expression reads. */
  public SequencedSet<Register> columnsIn(Expr expression) {
    SequencedSet<Register> read = new LinkedHashSet<>();
    for (Expr node : Graphs.nodes(expression)) {
      if (node instanceof Register name && columns.containsKey(name)) {
        read.add(name);
      }
    }
    return read;
  }

  public DataColumn column(Register name) {
    return Objects.requireNonNull(columns.get(name));
  }

  public double weight(int row) {
    return weights == null ? 1 : weights.get(row);
  }

  /** A column as scalar code reads it. */
  static Buffer data(Register name, DataColumn column) {
    return name.isInteger()
        ? Buffer.of("column", column.integers())
        : Buffer.of("column", column.reals());
  }

  /** Code that adds the sum to a register, one row at a time. */
  public List<Stmt> loop(Register total) {
    Index row = new Index(Expr.of(0), Expr.of(rows));
    Expr position = rows == 1 ? Expr.of(0) : row;
    Map<Expr, Expr> loads = new HashMap<>();
    columns.forEach((name, column) -> loads.put(name, data(name, column).at(position)));
    Expr value = Graphs.substituting(loads).apply(term.plus(penalty()));
    if (weights != null) {
      value = Buffer.of("weights", weights.reals()).at(position).times(value);
    }
    List<Stmt> body = List.of(new Stmt.Assign(total, total.plus(value)));
    return rows == 1 ? body : List.of(new Stmt.For(row, Expr.of(0), Expr.of(rows), body));
  }
}
