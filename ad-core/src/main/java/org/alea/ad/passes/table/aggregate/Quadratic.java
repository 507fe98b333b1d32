package org.alea.ad.passes.table.aggregate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.analysis.Graphs;
import org.jspecify.annotations.Nullable;

/**
 * A polynomial at {@code m + d}, by the powers of d, where m are the free columns. A part that is
 * identically 0 is null, as a product with a zero would not fold.
 */
record Quadratic(Expr value, @Nullable Expr linear, @Nullable Expr quadratic) {
  /** Expands a term of degree 2 at most, given the register for each free column's d. */
  static Quadratic of(Expr term, Map<Register, Register> deviations) {
    Map<Expr, Quadratic> done = new HashMap<>();
    for (Expr node : Graphs.nodes(term)) {
      List<Quadratic> operands = node.operands().stream().map(done::get).toList();
      done.put(
          node,
          operands.stream().allMatch(operand -> operand.linear == null)
              ? new Quadratic(node, node instanceof Register r ? deviations.get(r) : null, null)
              : combine((Apply) node, operands));
    }
    return Objects.requireNonNull(done.get(term));
  }

  private static Quadratic combine(Apply node, List<Quadratic> operands) {
    Quadratic a = operands.getFirst();
    Quadratic b = operands.getLast();
    return switch ((Op) node.operation()) {
      case ADD -> new Quadratic(node, sum(a.linear, b.linear), sum(a.quadratic, b.quadratic));
      case SUBTRACT ->
          new Quadratic(
              node, sum(a.linear, negative(b.linear)), sum(a.quadratic, negative(b.quadratic)));
      case NEGATE -> new Quadratic(node, negative(a.linear), negative(a.quadratic));
      case DIVIDE -> new Quadratic(node, over(a.linear, b.value), over(a.quadratic, b.value));
      case SQUARE ->
          new Quadratic(
              node, product(a.linear, a.value.times(2)), Objects.requireNonNull(a.linear).square());
      case SELECT -> {
        Quadratic then = operands.get(1);
        yield new Quadratic(
            node,
            select(a.value, then.linear, b.linear),
            select(a.value, then.quadratic, b.quadratic));
      }
      default ->
          new Quadratic(
              node,
              sum(product(a.linear, b.value), product(b.linear, a.value)),
              sum(
                  product(a.linear, b.linear),
                  sum(product(a.quadratic, b.value), product(b.quadratic, a.value))));
    };
  }

  private static @Nullable Expr sum(@Nullable Expr a, @Nullable Expr b) {
    return a == null ? b : b == null ? a : a.plus(b);
  }

  private static @Nullable Expr negative(@Nullable Expr a) {
    return a == null ? null : a.negate();
  }

  private static @Nullable Expr product(@Nullable Expr a, @Nullable Expr b) {
    return a == null || b == null ? null : a.times(b);
  }

  private static @Nullable Expr over(@Nullable Expr a, Expr b) {
    return a == null ? null : a.over(b);
  }

  private static @Nullable Expr select(Expr condition, @Nullable Expr a, @Nullable Expr b) {
    Expr zero = Expr.of(0.0);
    return a == null && b == null
        ? null
        : Expr.select(condition, a == null ? zero : a, b == null ? zero : b);
  }
}
