package org.alea.dsl;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;

/** A truth that is known only when the compiled code runs. */
public final class Condition extends Value {
  Condition(Node node) {
    super(node);
  }

  static Condition of(BinaryOperator<Expr> test, Value left, Value right) {
    return new Condition(
        Node.of(
            (_, x) -> Tensor.of(test.apply(x.get(0).scalar(), x.get(1).scalar())), left, right));
  }

  /** Whether both hold. Both are evaluated. */
  public Condition and(Condition other) {
    return of(Expr::and, this, other);
  }

  /** Whether either holds. Both are evaluated. */
  public Condition or(Condition other) {
    return of(Expr::or, this, other);
  }

  /** Whether this does not hold. */
  public Condition not() {
    return new Condition(Node.of((_, x) -> Tensor.of(x.getFirst().scalar().not()), this));
  }

  /** One of two values. Both are evaluated, and only the chosen one has a derivative. */
  public Real choose(Real then, Real otherwise) {
    Node.Rule rule =
        (_, x) -> Tensor.of(Expr.select(x.get(0).scalar(), x.get(1).scalar(), x.get(2).scalar()));
    return new Real(Node.of(rule, this, then, otherwise));
  }

  /** One of two values, where the other is not evaluated, and so may be out of range. */
  public Real choose(Supplier<Real> then, Supplier<Real> otherwise) {
    Body first = Body.trace(_ -> List.of(then.get().node));
    Body second = Body.trace(_ -> List.of(otherwise.get().node));
    Node.Rule rule =
        (to, x) ->
            Tensor.of(to.code.choose(x.get(0).scalar(), () -> to.run(first), () -> to.run(second)));
    return new Real(new Node(List.of(node), List.of(first, second), 0, rule));
  }
}
