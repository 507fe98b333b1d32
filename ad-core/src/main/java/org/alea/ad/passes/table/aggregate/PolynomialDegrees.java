package org.alea.ad.passes.table.aggregate;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.Groups;
import org.alea.ad.passes.table.terms.SumTable;
import org.jspecify.annotations.Nullable;

/** Chooses the columns to summarise: as many as leave the term quadratic in them. */
final class PolynomialDegrees {
  private final SumTable table;
  private final SequencedSet<Register> free = new LinkedHashSet<>();
  private final Map<Register, Integer> distinct = new HashMap<>();

  private PolynomialDegrees(SumTable table) {
    this.table = table;
  }

  /** The columns in which the term is a polynomial of degree 2 at most, given all the others. */
  static List<Register> freeColumns(SumTable table) {
    PolynomialDegrees degrees = new PolynomialDegrees(table);
    table
        .columns()
        .forEach(
            (name, column) -> {
              if (!name.isInteger() && column.isWithin(-1e100, 1e100)) {
                degrees.free.add(name);
              }
            });
    degrees.free.removeAll(table.columnsIn(table.guard()));
    SequencedSet<Expr> nodes = Graphs.nodes(table.term());
    SequencedSet<Expr> enclosed = new LinkedHashSet<>();
    for (Expr node : nodes) {
      List<Expr> operands = node.operands();
      for (int k = 0; k < operands.size(); k++) {
        if (!isPolynomialIn(node, k)) {
          Graphs.collect(operands.get(k), enclosed);
        }
      }
    }
    degrees.free.removeIf(enclosed::contains);
    for (Expr high = degrees.tooHigh(nodes); high != null; high = degrees.tooHigh(nodes)) {
      degrees.free.remove(
          table.columnsIn(high).stream()
              .filter(degrees.free::contains)
              .min(Comparator.comparingInt(degrees::distinctValues))
              .orElseThrow());
    }
    return List.copyOf(degrees.free);
  }

  private static boolean isPolynomialIn(Expr node, int operand) {
    return node instanceof Apply apply
        && apply.operation() instanceof Op op
        && switch (op) {
          case ADD, SUBTRACT, NEGATE, MULTIPLY, SCALE, SQUARE -> true;
          case DIVIDE -> operand == 0;
          case SELECT -> operand > 0;
          default -> false;
        };
  }

  /** The first node of a degree above 2, or null. */
  private @Nullable Expr tooHigh(SequencedSet<Expr> nodes) {
    Map<Expr, Integer> degrees = new HashMap<>();
    for (Expr node : nodes) {
      int degree = node instanceof Register name && free.contains(name) ? 1 : 0;
      if (node instanceof Apply apply) {
        boolean product = apply.is(Op.MULTIPLY) || apply.is(Op.SCALE);
        for (Expr operand : apply.operands()) {
          int own = degrees.getOrDefault(operand, 0);
          degree = product ? degree + own : Math.max(degree, own);
        }
        degree *= apply.is(Op.SQUARE) ? 2 : 1;
      }
      if (degree > 2) {
        return node;
      }
      degrees.put(node, degree);
    }
    return null;
  }

  private int distinctValues(Register name) {
    return distinct.computeIfAbsent(
        name, _ -> new Groups(table.rows(), List.of(table.column(name))).count());
  }
}
