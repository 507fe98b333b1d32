package org.alea.distributions.formulas;

import java.util.List;
import org.alea.ad.define.Shortcuts;
import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.math.probability.NormalInterval;

/** The mass that a normal distribution of scale 1 has between two bounds. */
public final class NormalIntervals {

  private static final Primitive NEAR_SLOPE =
      Primitive.ternary("normal_interval_slope", NormalInterval::nearSlope, Primitive.DIFFERENCED)
          .withShortcut(Shortcuts::normalMassSlope);
  private static final Primitive LOG_MASS =
      Primitive.ternary("normal_interval", NormalInterval::logMass, NormalIntervals::partial)
          .withShortcut(Shortcuts::normalLogMass);

  private NormalIntervals() {}

  /** The logarithm of the mass. One of the bounds may be infinite. */
  public static Expr logMass(Expr mean, Expr low, Expr high) {
    return LOG_MASS.of(mean, low, high);
  }

  private static Expr partial(List<Expr> operands, Expr result, int by) {
    Expr mean = operands.get(0);
    Expr low = operands.get(1);
    Expr high = operands.get(2);
    Expr middle = low.minus(mean).plus(high.minus(mean)).times(0.5);
    Expr highIsNear = middle.le(Expr.of(0));
    Expr near = NEAR_SLOPE.of(mean, low, high);
    Expr logFarOverNear = high.minus(low).times(middle.abs()).negate();
    Expr far = near.times(logFarOverNear.exp());
    return switch (by) {
      case 0 -> Expr.select(highIsNear, near, near.negate()).times(Special.expm1(logFarOverNear));
      case 1 -> Expr.select(highIsNear, far, near).negate();
      default -> Expr.select(highIsNear, near, far);
    };
  }
}
