package org.alea.dsl;

import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;

/** A 32-bit integer: an index, a size or a count. */
public final class Int extends Ints {
  Int(Node node) {
    super(node);
  }

  /** A constant. */
  public static Int of(int value) {
    return new Int(Node.constant(Tensor.of(Expr.of(value))));
  }

  static Int size(Value container, int dimension) {
    return new Int(Node.of((_, x) -> Tensor.of(x.getFirst().dim(dimension)), container));
  }

  public Int plus(Int other) {
    return Library.integer("add", this, other);
  }

  public Int plus(int other) {
    return plus(of(other));
  }

  public Int minus(Int other) {
    return Library.integer("subtract", this, other);
  }

  public Int minus(int other) {
    return minus(of(other));
  }

  public Int times(Int other) {
    return Library.integer("multiply", this, other);
  }

  public Int times(int other) {
    return times(of(other));
  }

  public Condition lessThan(Int other) {
    return Condition.of(Expr::lt, this, other);
  }

  public Condition lessThan(int other) {
    return lessThan(of(other));
  }

  public Condition greaterThan(Int other) {
    return Condition.of(Expr::gt, this, other);
  }

  public Condition greaterThan(int other) {
    return greaterThan(of(other));
  }

  public Condition equalTo(Int other) {
    return Condition.of(Expr::eq, this, other);
  }

  public Condition equalTo(int other) {
    return equalTo(of(other));
  }

  public Real toReal() {
    return new Real(Node.of((_, x) -> x.getFirst().toReal(), this));
  }
}
