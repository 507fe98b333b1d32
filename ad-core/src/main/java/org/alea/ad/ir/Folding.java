package org.alea.ad.ir;

import org.jspecify.annotations.Nullable;

/** Builds applications: promotes the operands, folds constants, and applies exact identities. */
final class Folding {
  private Folding() {}

  static Expr apply(Op op, Expr... given) {
    Expr[] operands = given.clone();
    if (op == Op.SELECT) {
      return select(operands[0].truth(), operands[1], operands[2]);
    }
    boolean integers = operands[0].isInteger() && operands[operands.length - 1].isInteger();
    if (op == Op.TO_REAL ? !integers : (op == Op.TO_INT || op == Op.DETACH) && integers) {
      return operands[0];
    }
    boolean onIntegers = integers && acceptsIntegers(op);
    if (!onIntegers) {
      for (int i = 0; i < operands.length; i++) {
        operands[i] = operands[i].toReal();
      }
    }
    boolean integer = op != Op.TO_REAL && (onIntegers || givesInteger(op));
    Expr a = operands[0];
    Expr b = operands[operands.length - 1];
    if (a instanceof Constant x && b instanceof Constant y) {
      return new Constant(op.evaluate(integer, x.value(), y.value()), integer);
    }
    Expr simpler = identity(op, a, b);
    if (simpler == null && onIntegers) {
      simpler = integerIdentity(op, a, b);
    }
    return simpler != null ? simpler : new Apply(op, integer, operands);
  }

  private static boolean acceptsIntegers(Op op) {
    return switch (op) {
      case ADD, SUBTRACT, MULTIPLY, QUOTIENT, REMAINDER, NEGATE, ABS, MIN, MAX, TO_REAL -> true;
      default -> givesInteger(op);
    };
  }

  private static boolean givesInteger(Op op) {
    return switch (op) {
      case LESS, LESS_OR_EQUAL, EQUAL, AND, OR, TO_INT -> true;
      default -> false;
    };
  }

  private static Expr select(Expr condition, Expr then, Expr otherwise) {
    boolean integer = then.isInteger() && otherwise.isInteger();
    Expr a = integer ? then : then.toReal();
    Expr b = integer ? otherwise : otherwise.toReal();
    if (condition instanceof Constant || a.equals(b)) {
      return condition.is(0) ? b : a;
    }
    if (integer && a.is(1) && b.is(0)) {
      return condition;
    }
    if (integer && a.is(0) && b.is(1)) {
      return condition.not();
    }
    return new Apply(Op.SELECT, integer, condition, a, b);
  }

  private static @Nullable Expr identity(Op op, Expr a, Expr b) {
    return switch (op) {
      case ADD -> a.is(0) ? b : b.is(0) ? a : null;
      case SUBTRACT -> b.is(0) ? a : null;
      case MULTIPLY -> product(a, b);
      case SCALE -> scale(a, b);
      case DIVIDE, QUOTIENT -> b.is(1) ? a : null;
      case NEGATE -> a instanceof Apply inner && inner.is(Op.NEGATE) ? inner.operand(0) : null;
      case DETACH -> a.isStatic() ? a : null;
      case LESS -> decided(a.range().max() < b.range().min(), a.range().min() >= b.range().max());
      case LESS_OR_EQUAL ->
          decided(a.range().max() <= b.range().min(), a.range().min() > b.range().max());
      case EQUAL ->
          decided(false, a.range().max() < b.range().min() || a.range().min() > b.range().max());
      case AND -> a.is(1) || b.is(0) ? b : b.is(1) || a.is(0) ? a : null;
      case OR -> a.is(0) || b.is(1) ? b : b.is(0) || a.is(1) ? a : null;
      case MIN -> a.is(Double.POSITIVE_INFINITY) ? b : null;
      case MAX -> a.is(Double.NEGATIVE_INFINITY) ? b : null;
      default -> null;
    };
  }

  private static @Nullable Expr product(Expr a, Expr b) {
    if (a.is(1) || b.is(1)) {
      return a.is(1) ? b : a;
    }
    return a.is(-1) ? b.negate() : b.is(-1) ? a.negate() : null;
  }

  private static @Nullable Expr scale(Expr a, Expr b) {
    if (a.is(0)) {
      return Expr.of(0.0);
    }
    boolean finite = b.range().within(-Double.MAX_VALUE, Double.MAX_VALUE);
    return finite || a.range().min() > 0 || a.range().max() < 0 ? a.times(b) : null;
  }

  private static @Nullable Expr decided(boolean holds, boolean fails) {
    return holds ? Expr.of(1) : fails ? Expr.of(0) : null;
  }

  /** Keeps integer expressions as {@code rest + constant}, so that equal positions look equal. */
  private static @Nullable Expr integerIdentity(Op op, Expr a, Expr b) {
    return switch (op) {
      case ADD -> sum(a, b);
      case SUBTRACT -> difference(a, b);
      case MULTIPLY -> integerProduct(a, b);
      case MIN -> a.range().max() <= b.range().min() ? a : null;
      case MAX -> a.range().min() >= b.range().max() ? a : null;
      case LESS_OR_EQUAL -> decided(a.equals(b), false);
      case EQUAL -> a.equals(b) ? Expr.of(1) : b.is(0) ? doubleNegation(a) : null;
      default -> null;
    };
  }

  private static @Nullable Expr sum(Expr a, Expr b) {
    if (a instanceof Constant) {
      return b.plus(a);
    }
    if (offset(a) == 0 && offset(b) == 0) {
      return null;
    }
    return b instanceof Constant
        ? base(a).plus(offset(a) + b.intOr(0))
        : base(a).plus(base(b)).plus(offset(a) + offset(b));
  }

  private static @Nullable Expr difference(Expr a, Expr b) {
    if (b instanceof Constant) {
      return a.plus(b.negate());
    }
    if (offset(a) != 0 || offset(b) != 0) {
      return base(a).minus(base(b)).plus(offset(a) - offset(b));
    }
    if (a instanceof Apply sum && sum.is(Op.ADD) && sum.operand(0).equals(b)) {
      return sum.operand(1);
    }
    return a.equals(b) ? Expr.of(0) : null;
  }

  private static @Nullable Expr integerProduct(Expr a, Expr b) {
    if (a instanceof Constant) {
      return b.times(a);
    }
    if (b.is(0)) {
      return b;
    }
    boolean distributes = b instanceof Constant && offset(a) != 0;
    return distributes ? base(a).times(b).plus(offset(a) * b.intOr(0)) : null;
  }

  private static @Nullable Expr doubleNegation(Expr negated) {
    return negated instanceof Apply inner
            && inner.is(Op.EQUAL)
            && inner.operand(1).is(0)
            && inner.operand(0).isInteger()
            && inner.operand(0).range().within(0, 1)
        ? inner.operand(0)
        : null;
  }

  private static int offset(Expr e) {
    return e instanceof Apply sum && sum.is(Op.ADD) ? sum.operand(1).intOr(0) : 0;
  }

  private static Expr base(Expr e) {
    return offset(e) == 0 ? e : e.operands().getFirst();
  }
}
