package org.alea.ad.views;

import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.KernelCall;
import org.alea.ad.define.Type;
import org.alea.ad.factors.SoftChecks;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.math.random.Variates;

/** Draws an integer from 0 up by summing its probabilities, for a family that has no generator. */
final class Enumeration {
  private static final int MOST_VALUES = 10_000_000;
  private static final double NEGLIGIBLE = 1e-13;

  /** How many values in a row may have no mass before the support is taken to have ended. */
  private static final int LONGEST_GAP = 20;

  private Enumeration() {}

  /**
   * Writes a draw.
   *
   * @param logMass of a value, up to a constant; a value at which a check fails has none
   * @param observed a value that the support is known to reach
   */
  static Expr draw(Code code, UnaryOperator<Expr> logMass, Expr observed) {
    Register value = code.variable("", Expr.of(0));
    Register chosen = code.variable("", Expr.of(-1));
    Register logTotal = code.variable("", Expr.of(Double.NEGATIVE_INFINITY));
    Register gap = code.variable("", Expr.of(0));
    Register more = code.variable("", Expr.of(1));
    Register valid = new Register("valid", true);
    Register term = new Register("", false);
    code.repeatWhile(
        more,
        () -> {
          code.assign(valid, Expr.of(1));
          code.assign(term, Expr.of(Double.NEGATIVE_INFINITY));
          SoftChecks.of(code.capture(() -> code.assign(term, logMass.apply(value))), valid)
              .forEach(code::emit);
          code.assign(gap, gap.plus(1));
          // Each value replaces the choice so far with its share of the mass so far.
          code.when(
              term.isFinite(),
              () -> {
                Expr share = code.let(term.minus(logTotal).invLogit());
                code.assign(logTotal, term.max(logTotal).plus(lesser(term, logTotal)));
                code.assign(chosen, Expr.select(uniform(code).lt(share), value, chosen));
                code.assign(gap, Expr.select(share.gt(Expr.of(NEGLIGIBLE)), Expr.of(0), gap));
              });
          code.assign(value, value.plus(1));
          code.rejectUnless(
              value.lt(Expr.of(MOST_VALUES)), "the distribution is too wide to draw from");
          // A normalized distribution with mass to come goes on, as beyond a hurdle's lone zero.
          Expr whole = logTotal.abs().lt(Expr.of(1e-9));
          Expr open = value.le(observed).or(gap.lt(Expr.of(LONGEST_GAP)));
          Expr hidden = logTotal.lt(Expr.of(0)).and(valid).and(gap.lt(Expr.of(100_000)));
          code.assign(more, whole.not().and(open.or(hidden)));
        });
    code.rejectUnless(chosen.ge(Expr.of(0)), "the distribution has no mass at any count");
    return chosen;
  }

  private static Expr lesser(Expr a, Expr b) {
    return a.minus(b).abs().negate().log1pExp();
  }

  static Expr uniform(Code code) {
    return KernelCall.draw(code, "uniform", Type.REAL, (random, _) -> Variates.uniform(random));
  }
}
