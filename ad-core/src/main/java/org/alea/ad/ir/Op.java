package org.alea.ad.ir;

import org.alea.math.special.Elementary;
import org.alea.math.special.Gamma;

/** The operations that the passes reason about, and that have vector kernels. */
public enum Op implements Operation {
  ADD,
  SUBTRACT,
  MULTIPLY,
  /** {@code a == 0 ? 0 : a * b}. */
  SCALE,
  DIVIDE,
  /** Integer division towards zero. It gives 0 for a divisor of 0, which the caller rules out. */
  QUOTIENT,
  /** The remainder of {@link #QUOTIENT}. */
  REMAINDER,
  NEGATE,
  ABS,
  /** NaN if either operand is. */
  MIN,
  /** NaN if either operand is. */
  MAX,
  LESS,
  LESS_OR_EQUAL,
  EQUAL,
  AND,
  OR,
  SELECT,
  TO_REAL,
  /** Rounds towards zero. */
  TO_INT,
  DETACH,
  SQUARE,
  SQRT,
  EXP,
  LOG,
  LOG1P,
  LOG1P_EXP,
  INV_LOGIT,
  LOG_GAMMA,
  DIGAMMA,
  TRIGAMMA;

  @Override
  public Expr of(Expr... operands) {
    return Folding.apply(this, operands);
  }

  @Override
  public double evaluate(boolean integer, double[] operands) {
    double last = operands[operands.length - 1];
    if (this == SELECT) {
      return operands[0] != 0 ? operands[1] : last;
    }
    return evaluate(integer, operands[0], last);
  }

  private static int quotient(int a, int b) {
    return a / b;
  }

  /** The value for one operand or two; {@link #SELECT} is left to the caller. */
  public double evaluate(boolean integer, double a, double b) {
    return switch (this) {
      case ADD -> integer ? (int) a + (int) b : a + b;
      case SUBTRACT -> integer ? (int) a - (int) b : a - b;
      case MULTIPLY -> integer ? (double) (((int) a) * (int) b) : a * b;
      case SCALE -> a == 0 ? 0 : a * b;
      case DIVIDE -> a / b;
      case QUOTIENT -> b == 0 ? 0 : quotient((int) a, (int) b);
      case REMAINDER -> b == 0 ? 0 : (int) a % (int) b;
      case NEGATE -> integer ? -(int) a : -a;
      case ABS -> integer ? Math.abs((int) a) : Math.abs(a);
      case MIN -> Math.min(a, b);
      case MAX -> Math.max(a, b);
      case LESS -> a < b ? 1 : 0;
      case LESS_OR_EQUAL -> a <= b ? 1 : 0;
      case EQUAL -> a == b ? 1 : 0;
      case AND -> a != 0 && b != 0 ? 1 : 0;
      case OR -> a != 0 || b != 0 ? 1 : 0;
      case SELECT -> throw new IllegalArgumentException("a selection has three operands");
      case TO_REAL, DETACH -> a;
      case TO_INT -> (int) a;
      case SQUARE -> a * a;
      case SQRT -> Math.sqrt(a);
      case EXP -> Elementary.exp(a);
      case LOG -> Elementary.log(a);
      case LOG1P -> Elementary.log1p(a);
      case LOG1P_EXP -> Elementary.log1pExp(a);
      case INV_LOGIT -> Elementary.invLogit(a);
      case LOG_GAMMA -> Gamma.logGamma(a);
      case DIGAMMA -> Gamma.digamma(a);
      case TRIGAMMA -> Gamma.trigamma(a);
    };
  }

  @Override
  public Expr partial(Apply result, int operand) {
    Expr a = result.operand(0);
    Expr b = result.operands().getLast();
    boolean first = operand == 0;
    return switch (this) {
      case ADD -> Expr.of(1.0);
      case SUBTRACT -> Expr.of(first ? 1.0 : -1.0);
      case MULTIPLY, SCALE -> first ? b : a;
      case DIVIDE -> first ? b.inverse() : result.times(b.inverse().negate());
      case NEGATE -> Expr.of(-1.0);
      case ABS -> a.gt(Expr.of(0)).minus(a.lt(Expr.of(0))).toReal();
      case MIN -> (first ? a.le(b) : b.lt(a)).toReal();
      case MAX -> (first ? a.ge(b) : b.gt(a)).toReal();
      case SELECT -> first ? Expr.of(0.0) : (operand == 1 ? a : a.not()).toReal();
      case SQUARE -> a.times(2);
      // Flat at 0, as in Stan: the operand has nearly always underflowed, or is a sum of squares.
      case SQRT -> Expr.select(result.eq(Expr.of(0)), Expr.of(0.0), Expr.of(0.5).over(result));
      case EXP -> result;
      case LOG -> a.inverse();
      case LOG1P -> a.plus(1).inverse();
      case LOG1P_EXP -> a.invLogit();
      case INV_LOGIT -> result.times(a.negate().invLogit());
      case LOG_GAMMA -> DIGAMMA.of(a);
      case DIGAMMA -> TRIGAMMA.of(a);
      case TRIGAMMA -> Tetragamma.OF.of(a);
      case QUOTIENT, REMAINDER, LESS, LESS_OR_EQUAL, EQUAL, AND, OR, TO_REAL, TO_INT, DETACH ->
          Expr.of(0.0);
    };
  }

  private static final class Tetragamma {
    static final Primitive OF =
        Primitive.unary("tetragamma", Gamma::tetragamma, Primitive.DIFFERENCED);
  }
}
