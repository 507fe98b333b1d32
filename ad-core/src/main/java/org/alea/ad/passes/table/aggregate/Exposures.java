package org.alea.ad.passes.table.aggregate;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.passes.table.terms.SumTable;
import org.jspecify.annotations.Nullable;

/**
 * Moves exposures and offsets out of logarithms and exponentials, where they would keep rows apart:
 * {@code log(c e) = log c + log e} and {@code exp(c + e) = exp c exp e} for a column c.
 */
final class Exposures {
  /** Within these bounds a column changes no sign, and overflows nothing of a usable size. */
  private static final double LARGEST_LOG = 50;

  /** A cap this high is reached by the same values with or without an offset. */
  private static final double DISTANT_CAP = 1e200;

  private final Map<Register, DataColumn> columns;
  private final Map<Expr, Register> derived = new HashMap<>();

  /** An expression as a column combined with the rest. */
  private record Split(Register column, Expr rest) {}

  private Exposures(SumTable table) {
    columns = new LinkedHashMap<>(table.columns());
  }

  /** The table with the same sum, or null if nothing can be moved. */
  static @Nullable SumTable separate(SumTable table) {
    Exposures pass = new Exposures(table);
    UnaryOperator<Expr> rewrite = Graphs.rewriting(pass::rule);
    Expr term = rewrite.apply(table.term());
    Expr guard = rewrite.apply(table.guard());
    return pass.derived.isEmpty()
        ? null
        : new SumTable(table.rows(), term, guard, table.weights(), pass.columns).simplified();
  }

  private Expr rule(Expr node) {
    if (!(node instanceof Apply apply) || !(apply.operation() instanceof Op op)) {
      return node;
    }
    Expr a = apply.operand(0);
    Expr b = apply.operands().getLast();
    if (op == Op.LOG && split(a, Op.MULTIPLY) instanceof Split(Register factor, Expr rest)) {
      return derive(Op.LOG, factor).plus(rest.log());
    }
    if (op == Op.EXP && split(a, Op.ADD) instanceof Split(Register offset, Expr rest)) {
      return derive(Op.EXP, offset).times(rest.exp());
    }
    boolean capped = op == Op.MIN && b instanceof Constant cap && cap.value() >= DISTANT_CAP;
    if (capped && split(a, Op.ADD) instanceof Split(Register offset, Expr rest)) {
      return offset.plus(rest.min(b));
    }
    boolean sign = (op == Op.LESS || op == Op.LESS_OR_EQUAL) && a.is(0);
    return sign && split(b, Op.MULTIPLY) instanceof Split(_, Expr rest) ? op.of(a, rest) : node;
  }

  /** Finds a moderate column among the operands of nested sums, or of nested products. */
  private @Nullable Split split(Expr node, Op op) {
    if (!(node instanceof Apply apply) || !apply.is(op) || node.isInteger()) {
      return null;
    }
    for (int k = 0; k < 2; k++) {
      if (apply.operand(k) instanceof Register name && isModerate(name, op)) {
        return new Split(name, apply.operand(1 - k));
      }
    }
    // One side only, so that a graph that shares its operands takes no exponential time.
    return split(apply.operand(0), op) instanceof Split(Register column, Expr rest)
        ? new Split(column, op.of(rest, apply.operand(1)))
        : null;
  }

  private boolean isModerate(Register name, Op op) {
    DataColumn column = columns.get(name);
    return column != null
        && (op == Op.ADD
            ? column.isWithin(-LARGEST_LOG, LARGEST_LOG)
            : column.isWithin(Math.exp(-LARGEST_LOG), Math.exp(LARGEST_LOG)));
  }

  private Register derive(Op function, Register name) {
    return derived.computeIfAbsent(
        function.of(name),
        _ -> {
          DataColumn from = Objects.requireNonNull(columns.get(name));
          Register result = new Register("column", false);
          columns.put(
              result,
              DataColumn.of(from.rows(), row -> function.evaluate(false, from.get(row), 0)));
          return result;
        });
  }
}
