package org.alea.ad.ir;

import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operation on operands. */
public final class Apply extends Expr {
  private final Operation operation;
  private final Range range;
  private final int hash;
  private final List<Expr> operands;

  Apply(Operation operation, boolean integer, Expr... operands) {
    super(integer, allStatic(operands));
    this.operation = operation;
    this.operands = List.of(operands);
    this.range = operation instanceof Op op ? Range.of(op, operands, integer) : super.range();
    int mixed = operation.hashCode();
    for (Expr operand : operands) {
      mixed = Integer.rotateLeft(mixed * 0x9E3779B1, 13) + operand.hashCode();
    }
    this.hash = mixed;
  }

  private static boolean allStatic(Expr... operands) {
    for (Expr operand : operands) {
      if (!operand.isStatic()) {
        return false;
      }
    }
    return true;
  }

  public Operation operation() {
    return operation;
  }

  public boolean is(Op op) {
    return operation.equals(op);
  }

  public Expr operand(int position) {
    return operands.get(position);
  }

  /**
   * An adjoint or a tangent times a partial. This is the one rule for 0 × ∞, which every walker
   * follows. A value that is not used, or does not move, has 0, which stops an infinite or NaN
   * partial; and nothing passes through an operand that was not selected.
   */
  public Expr chain(Expr adjoint, Expr partial) {
    return selects() ? partial.weighting(adjoint) : adjoint.weighting(partial);
  }

  /** The same rule on numbers. */
  public double chain(double adjoint, double partial) {
    return selects()
        ? Op.SCALE.evaluate(false, partial, adjoint)
        : Op.SCALE.evaluate(false, adjoint, partial);
  }

  /** Whether the result is one of the operands, so that each partial is 0 or 1. */
  public boolean selects() {
    return is(Op.SELECT) || is(Op.MIN) || is(Op.MAX);
  }

  @Override
  public List<Expr> operands() {
    return operands;
  }

  @Override
  public Expr with(List<Expr> others) {
    return operation.of(others.toArray(new Expr[0]));
  }

  @Override
  public Range range() {
    return range;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Apply that && hash == that.hash && sameGraph(that, null));
  }

  /**
   * Compares by structure.
   *
   * @param matched the nodes already found equal, without which this could take 2^depth steps
   */
  @SuppressWarnings("ReferenceEquality") // Identity is the shortcut.
  private boolean sameGraph(Apply that, @Nullable IdentityHashMap<Expr, Expr> matched) {
    if (hash != that.hash
        || !operation.equals(that.operation)
        || operands.size() != that.operands.size()) {
      return false;
    }
    IdentityHashMap<Expr, Expr> known = matched;
    for (int i = 0; i < operands.size(); i++) {
      Expr mine = operands.get(i);
      Expr theirs = that.operands.get(i);
      if (mine == theirs || (known != null && known.get(mine) == theirs)) {
        continue;
      }
      if (mine instanceof Apply a && theirs instanceof Apply b) {
        known = known == null ? new IdentityHashMap<>(4) : known;
        if (!a.sameGraph(b, known)) {
          return false;
        }
        known.put(a, b);
      } else if (!mine.equals(theirs)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return operation + operands.toString();
  }
}
