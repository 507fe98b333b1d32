package org.alea.ad.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a loop adds to an accumulator, in closed form. It occurs only while term tables are being
 * found, and never in a statement.
 */
public final class Sum extends Expr {
  private final Index index;
  private final List<Expr> operands;
  private final int hash;

  public Sum(Index index, Expr from, Expr until, Expr term) {
    super(term.isInteger(), from.isStatic() && until.isStatic() && term.isStatic());
    this.index = index;
    this.operands = List.of(from, until, term);
    this.hash = index.hashCode() * 31 + operands.hashCode();
  }

  public Index index() {
    return index;
  }

  public Expr from() {
    return operands.get(0);
  }

  public Expr until() {
    return operands.get(1);
  }

  public Expr term() {
    return operands.get(2);
  }

  @Override
  public List<Expr> operands() {
    return operands;
  }

  @Override
  public Expr with(List<Expr> others) {
    return new Sum(index, others.get(0), others.get(1), others.get(2));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Sum that
            && hash == that.hash
            && index.equals(that.index)
            && operands.equals(that.operands));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return "sum(" + index + ")" + operands;
  }
}
