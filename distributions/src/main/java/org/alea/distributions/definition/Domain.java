package org.alea.distributions.definition;

import java.util.ArrayList;
import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt.Severity;

/** The values that one argument may take. None admits NaN. */
public enum Domain {
  /** Any real, the infinities included. */
  NUMBER(""),
  FINITE(""),
  POSITIVE("positive"),
  POSITIVE_FINITE("positive"),
  NON_NEGATIVE("at least 0"),
  NON_NEGATIVE_FINITE("at least 0"),
  UNIT_INTERVAL("between 0 and 1"),
  OPEN_UNIT_INTERVAL("strictly between 0 and 1"),
  ANGLE("between -pi and pi"),
  INTEGER(""),
  BINARY("0 or 1"),
  COUNT("at least 0"),
  POSITIVE_COUNT("at least 1");

  private final String range;

  Domain(String range) {
    this.range = range;
  }

  public boolean isInteger() {
    return this == INTEGER || this == BINARY || this == COUNT || this == POSITIVE_COUNT;
  }

  /** Checks an argument of a log density, such as "the scale" of {@code normal_lpdf}. */
  public void check(Code code, String function, String subject, Expr value) {
    for (Condition condition : conditions(subject, value)) {
      condition.check(code, function);
    }
  }

  /**
   * The range and the finiteness as separate conditions, since a term table need not test the
   * second.
   *
   * @param where a value for each {@code {}} of the subject
   */
  public List<Condition> conditions(String subject, Expr value, Expr... where) {
    List<Expr> shown = new ArrayList<>(List.of(where));
    shown.add(value);
    String must = subject + " is {}, but must be ";
    List<Condition> conditions = new ArrayList<>();
    if (!range.isEmpty()) {
      conditions.add(new Condition(inRange(value), Severity.REJECT, must + range, shown));
    }
    if (this == NUMBER) {
      conditions.add(
          new Condition(value.isNumber(), Severity.REJECT_NON_FINITE, must + "a number", shown));
    }
    if (this == FINITE || this == POSITIVE_FINITE || this == NON_NEGATIVE_FINITE) {
      conditions.add(
          new Condition(value.isFinite(), Severity.REJECT_NON_FINITE, must + "finite", shown));
    }
    return conditions;
  }

  private Expr inRange(Expr value) {
    Expr zero = Expr.of(0);
    Expr one = Expr.of(1);
    return switch (this) {
      case NUMBER, FINITE, INTEGER -> one;
      case POSITIVE, POSITIVE_FINITE, POSITIVE_COUNT -> value.gt(zero);
      case NON_NEGATIVE, NON_NEGATIVE_FINITE, COUNT -> value.ge(zero);
      case UNIT_INTERVAL, BINARY -> value.ge(zero).and(value.le(one));
      case OPEN_UNIT_INTERVAL -> value.gt(zero).and(value.lt(one));
      case ANGLE -> value.ge(Expr.of(-Math.PI)).and(value.le(Expr.of(Math.PI)));
    };
  }

  /** This domain as a generator has it, which cannot draw at an infinite scale. */
  public Domain forGenerator() {
    return this == POSITIVE ? POSITIVE_FINITE : this;
  }
}
