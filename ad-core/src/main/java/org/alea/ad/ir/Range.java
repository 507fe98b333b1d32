package org.alea.ad.ir;

/** Inclusive bounds on a value. A value that may be NaN has NaN bounds, which decide nothing. */
public record Range(double min, double max) {
  static final Range UNKNOWN = new Range(Double.NaN, Double.NaN);
  static final Range ANY_INTEGER = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);
  static final Range TRUTH = new Range(0, 1);

  /** The bounds of an integer result, which are lost where it may wrap around. */
  static Range ofIntegers(double min, double max) {
    return min >= Integer.MIN_VALUE && max <= Integer.MAX_VALUE ? new Range(min, max) : ANY_INTEGER;
  }

  public boolean within(double low, double high) {
    return min >= low && max <= high;
  }

  Range union(Range other) {
    return new Range(Math.min(min, other.min), Math.max(max, other.max));
  }

  /** The range of an operation's result. Real arithmetic is not followed. */
  static Range of(Op op, Expr[] operands, boolean integer) {
    Range a = operands[0].range();
    Range b = operands[operands.length - 1].range();
    if (op == Op.TO_REAL) {
      return a;
    }
    if (op == Op.SELECT) {
      return operands[1].range().union(b);
    }
    if (!integer) {
      return UNKNOWN;
    }
    return switch (op) {
      case ADD -> ofIntegers(a.min + b.min, a.max + b.max);
      case SUBTRACT -> ofIntegers(a.min - b.max, a.max - b.min);
      case MULTIPLY -> a.times(b);
      case NEGATE -> ofIntegers(-a.max, -a.min);
      case MIN -> new Range(Math.min(a.min, b.min), Math.min(a.max, b.max));
      case MAX -> new Range(Math.max(a.min, b.min), Math.max(a.max, b.max));
      case QUOTIENT ->
          a.min >= 0 && b.min > 0
              ? new Range(Math.floor(a.min / b.max), Math.floor(a.max / b.min))
              : ANY_INTEGER;
      case REMAINDER -> a.min >= 0 && b.min > 0 ? new Range(0, b.max - 1) : ANY_INTEGER;
      case LESS, LESS_OR_EQUAL, EQUAL, AND, OR -> TRUTH;
      default -> ANY_INTEGER;
    };
  }

  private Range times(Range other) {
    double p = min * other.min;
    double q = min * other.max;
    double r = max * other.min;
    double s = max * other.max;
    return ofIntegers(
        Math.min(Math.min(p, q), Math.min(r, s)), Math.max(Math.max(p, q), Math.max(r, s)));
  }
}
