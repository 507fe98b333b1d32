package org.alea.distributions.formulas;

import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.math.probability.BetaComparison;

/** Functions of independent X ~ Beta(a, b) and Y ~ Beta(c, d); see {@link BetaComparison}. */
public final class TwoBetas {
  private static final Primitive OVERLAP =
      primitive("log_beta_overlap", BetaComparison::logOverlap, BetaComparison::logOverlapSlope);
  private static final Primitive EXCEEDS =
      primitive(
          "log_beta_exceeds",
          shapes -> BetaComparison.logExceeds(shapes)[4],
          (shapes, by) -> BetaComparison.logExceeds(shapes)[by]);

  private TwoBetas() {}

  /** Returns log(B(a + c, b + d) / (B(a, b) B(c, d))). */
  public static Expr logOverlap(Expr a, Expr b, Expr c, Expr d) {
    return OVERLAP.of(a, b, c, d);
  }

  /** Returns log P(X &lt; Y) as the upper tail, or else log P(X &gt; Y). */
  public static Expr tail(Expr a, Expr b, Expr c, Expr d, boolean upper) {
    return upper ? EXCEEDS.of(c, d, a, b) : EXCEEDS.of(a, b, c, d);
  }

  private static Primitive primitive(
      String name, ToDoubleFunction<double[]> value, ToDoubleBiFunction<double[], Integer> slope) {
    Primitive[] partials = new Primitive[4];
    for (int i = 0; i < partials.length; i++) {
      int by = i;
      partials[i] =
          Primitive.nary(name + "_by_" + i, x -> slope.applyAsDouble(x, by), Primitive.DIFFERENCED);
    }
    return Primitive.nary(name, value, TailPrimitives.of(partials));
  }
}
