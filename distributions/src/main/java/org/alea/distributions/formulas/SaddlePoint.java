package org.alea.distributions.formulas;

import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.math.special.Gamma;

/**
 * Densities near their peak at huge counts or shapes, where the natural form is a small difference
 * of huge terms (Loader 2000). The choice folds away for data of ordinary size.
 */
public final class SaddlePoint {
  private static final Expr HUGE = Expr.of(100_000);

  private SaddlePoint() {}

  /** Whether a count or shape is so large that its natural form keeps under ten digits. */
  public static Expr isHuge(Expr size) {
    return size.gt(HUGE);
  }

  /**
   * Whether a density may choose its form by a shape. For a column of data and a shape that is a
   * parameter it may not, since only the natural form has sufficient statistics.
   */
  public static Expr mayChoose(Expr y, Expr shape) {
    boolean column = y.isStatic() && !(y instanceof Constant);
    return Expr.of(column && !shape.isStatic() ? 0 : 1);
  }

  /** Whether {@link #logPoisson} is needed and accurate. */
  public static Expr applies(Expr count, Expr mean) {
    return isHuge(count).and(mean.minus(count).abs().lt(count.times(0.5)));
  }

  /** Returns log(mean^count e^-mean / count!), for a huge count that need not be whole. */
  public static Expr logPoisson(Expr count, Expr mean) {
    return deviation(count, mean.minus(count)).minus(stirling(count));
  }

  /** Whether {@link #logBinomial} is needed and accurate. */
  public static Expr applies(Expr successes, Expr failures, Expr probability) {
    Expr fewer = successes.toReal().min(failures);
    Expr near = surplus(successes, failures, probability).abs().lt(fewer.times(0.5));
    return isHuge(successes).and(isHuge(failures)).and(near);
  }

  /** Returns the log binomial probability, for huge numbers of both successes and failures. */
  public static Expr logBinomial(Expr successes, Expr failures, Expr probability) {
    Expr surplus = surplus(successes, failures, probability);
    return deviation(successes, surplus)
        .plus(deviation(failures, surplus.negate()))
        .plus(stirling(successes.toReal().plus(failures)))
        .minus(stirling(successes))
        .minus(stirling(failures));
  }

  /** The expected successes less the actual. */
  private static Expr surplus(Expr successes, Expr failures, Expr probability) {
    return failures.times(probability).minus(successes.times(probability.oneMinus()));
  }

  /** Returns count (log(1 + d) - d) for d = surplus / count, by a series where that cancels. */
  private static Expr deviation(Expr count, Expr surplus) {
    Expr d = surplus.over(count);
    Expr series = Expr.of(1.0 / 6);
    for (int k = 5; k >= 2; k--) {
      series = Expr.of(1.0 / k).minus(d.times(series));
    }
    Expr small = d.square().times(series).negate();
    return count.times(Expr.select(d.abs().lt(Expr.of(1e-3)), small, d.log1p().minus(d)));
  }

  /** Returns log(n! e^n / n^n). */
  private static Expr stirling(Expr n) {
    return n.log().times(0.5).plus(Gamma.LOG_SQRT_TWO_PI).plus(n.inverse().over(12));
  }
}
