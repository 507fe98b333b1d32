package org.alea.ad.ir;

/** A scalar function with its value and its partials, which every engine reads from here. */
public sealed interface Operation permits Op, Primitive {
  /** The expression that applies this to the operands. */
  Expr of(Expr... operands);

  /** The value, with integers held exactly as doubles. */
  double evaluate(boolean integer, double[] operands);

  /** The derivative of {@code result}, an application of this, by one of its operands. */
  Expr partial(Apply result, int operand);
}
