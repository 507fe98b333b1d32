package org.alea.ad.passes.table.terms;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Obstacle;

/** Moves the data of an expanded term into columns, with one for each distinct set of values. */
public final class Extraction implements UnaryOperator<Expr> {
  private static final long MOST_CELLS = 400_000_000;

  private final Iterations rows;
  private final Map<Register, DataColumn> columns = new LinkedHashMap<>();
  private final Map<Expr, Expr> done = new HashMap<>();
  private int gathers;

  public Extraction(Iterations rows) {
    this.rows = rows;
  }

  public Map<Register, DataColumn> columns() {
    return columns;
  }

  /** How many times a row looks up a value by a column. */
  public int gathers() {
    return gathers;
  }

  @Override
  public Expr apply(Expr node) {
    if (node instanceof Constant) {
      return node;
    }
    Expr result = done.get(node);
    if (result == null) {
      if (node.isStatic()) {
        result = name(rows.evaluate(node), node.isInteger());
      } else {
        result = node instanceof Load load ? gather(load) : Graphs.mapOperands(node, this);
      }
      done.put(node, result);
    }
    return result;
  }

  /** A position out of range is never used: a branch skips it, or a check has refused it. */
  private Expr gather(Load load) {
    Buffer source = load.buffer();
    if (source.length() <= 0) {
      throw new Obstacle("the size of a container is not fixed by the data");
    }
    if (load.position() instanceof Constant && load.isSafe()) {
      return load;
    }
    if (source.isInteger()) {
      throw new Obstacle("the integers in '" + source.name() + "' are not fixed by the data");
    }
    Expr last = Expr.of(source.length() - 1);
    Expr position = name(rows.evaluate(load.position().max(Expr.of(0)).min(last)), true);
    gathers += position instanceof Constant ? 0 : 1;
    return source.at(position);
  }

  private Expr name(DataColumn column, boolean integer) {
    if (column.isConstant()) {
      return integer ? Expr.of((int) column.get(0)) : Expr.of(column.get(0));
    }
    for (Map.Entry<Register, DataColumn> known : columns.entrySet()) {
      if (known.getKey().isInteger() == integer && known.getValue().hasValuesOf(column)) {
        return known.getKey();
      }
    }
    if ((columns.size() + 1L) * rows.count() > MOST_CELLS) {
      throw new Obstacle("a table holds at most 400,000,000 numbers");
    }
    // A column of truth values keeps that range, which spares the term a comparison with 0.
    Register any = new Register("column", integer);
    Register name = integer && column.isWithin(0, 1) ? new Register(any.truth()) : any;
    columns.put(name, column);
    return name;
  }
}
