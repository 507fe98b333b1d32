package org.alea.functions.scalar;

import org.alea.ad.define.Call;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;

/**
 * Checks of a function's argument, which reject the point. As in Stan, NaN passes all but {@link
 * #number} and {@link #probability}. Each returns the argument.
 */
final class Domain {
  private Domain() {}

  static Expr atLeast(Call call, String argument, Expr x, int bound) {
    return check(call, argument, x, x.lt(Expr.of(bound)).not(), "at least " + bound);
  }

  static Expr atMost(Call call, String argument, Expr x, int bound) {
    return check(call, argument, x, x.gt(Expr.of(bound)).not(), "at most " + bound);
  }

  static Expr within(Call call, String argument, Expr x, int low, int high) {
    Expr outside = x.lt(Expr.of(low)).or(x.gt(Expr.of(high)));
    return check(call, argument, x, outside.not(), "from " + low + " to " + high);
  }

  static Expr positive(Call call, String argument, Expr x) {
    return check(call, argument, x, x.le(Expr.of(0)).not(), "positive");
  }

  static Expr probability(Call call, String argument, Expr x) {
    return check(call, argument, x, x.ge(Expr.of(0)).and(x.le(Expr.of(1))), "from 0 to 1");
  }

  static Expr number(Call call, String argument, Expr x) {
    return check(call, argument, x, x.isNumber(), "a number");
  }

  /** Returns a whole real as an integer, provided that it fits in one. */
  static Expr integer(Call call, String what, Expr x) {
    Expr fits = x.ge(Expr.of(Integer.MIN_VALUE)).and(x.le(Expr.of(Integer.MAX_VALUE)));
    return Op.TO_INT.of(check(call, what, x, fits, "within the range of an int"));
  }

  static Expr check(Call call, String argument, Expr x, Expr holds, String expected) {
    if (!holds.is(1)) {
      String message = call.name() + ": " + argument + " is {}, but must be " + expected;
      call.code().rejectUnless(holds, message, x);
    }
    return x;
  }
}
