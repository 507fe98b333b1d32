package org.alea.distributions.diffusion;

import org.alea.ad.define.Special;
import org.alea.ad.ir.Expr;

/**
 * When a Wiener process first reaches its upper boundary. Each function has one series for short
 * times and one for long ones (Navarro and Fuss, 2009; Gondan, Blurton and Kesselmeier, 2014).
 * Where they meet, the terms left out are below the rounding error.
 *
 * @param t the time since the start
 * @param a the distance between the boundaries
 * @param w the start, as a share of the way up
 * @param v the drift
 */
record FirstPassage(Expr t, Expr a, Expr w, Expr v) {
  /** Of the time in units of the squared distance. */
  private static final Expr LONG = Expr.of(0.5);

  private static final int TERMS = 4;

  /** The log density, where the drift is normal with this sd. */
  Expr logDensity(Expr sd) {
    Expr u = t.over(a.square());
    Expr gap = w.oneMinus();
    Expr images = gap;
    Expr waves = Expr.of(0.0);
    for (int k = 1; k < TERMS; k++) {
      for (int j : new int[] {k, -k}) {
        images = images.plus(gap.plus(2 * j).times(gap.plus(j).times(-2 * j).over(u).exp()));
      }
    }
    for (int k = 1; k <= TERMS; k++) {
      waves = waves.plus(wave(k));
    }
    Expr early =
        images
            .log()
            .minus(gap.square().over(u.times(2)))
            .minus(u.log().times(1.5))
            .minus(0.5 * Math.log(2 * Math.PI));
    Expr late = waves.log().minus(u.times(Math.PI * Math.PI / 2)).plus(Math.log(Math.PI));
    Expr widening = sd.square().times(t);
    Expr way = a.times(gap);
    Expr drift =
        sd.times(way)
            .square()
            .plus(way.times(v).times(2))
            .minus(v.square().times(t))
            .over(widening.plus(1).times(2));
    return Expr.select(u.lt(LONG), early, late)
        .plus(drift)
        .minus(widening.log1p().times(0.5))
        .minus(a.log().times(2));
  }

  /** A term of the series for long times, without the first one's decay. */
  private Expr wave(int k) {
    Expr decay = t.over(a.square()).times((1 - k * k) * Math.PI * Math.PI / 2).exp();
    return Special.sin(w.oneMinus().times(k * Math.PI)).times(decay).times(k);
  }

  /** The log probability of reaching the boundary by then, or else of reaching it later. */
  Expr logTail(boolean later) {
    Expr ever = logProbability();
    Expr by = logEarly();
    Expr after = logLate();
    Expr isEarly = t.over(a.square()).lt(LONG);
    return later
        ? Expr.select(isEarly, less(ever, by), after)
        : Expr.select(isEarly, by, less(ever, after));
  }

  private static Expr less(Expr whole, Expr part) {
    return whole.plus(Special.log1mExp(part.minus(whole).min(Expr.of(-1e-16))));
  }

  /** The log probability of ever reaching the upper boundary before the lower one. */
  Expr logProbability() {
    Expr x = v.times(a);
    return x.times(w.oneMinus())
        .plus(w.log())
        .plus(logSinhRatio(x.times(w)))
        .minus(logSinhRatio(x));
  }

  /** log(sinh(x) / x). */
  private static Expr logSinhRatio(Expr x) {
    Expr twice = x.abs().times(2);
    Expr large = x.abs().plus(Special.log1mExp(twice.negate())).minus(twice.log());
    return Expr.select(twice.lt(Expr.of(1e-3)), x.square().over(6), large);
  }

  private Expr logEarly() {
    Expr way = a.times(w.oneMinus());
    Expr first = image(way, v).max(image(way, v.negate())).detach();
    Expr sum = Expr.of(0.0);
    for (int j = 0; j < 2 * TERMS - 1; j++) {
      Expr distance = a.times(j).plus(j % 2 == 0 ? way : a.times(w));
      Expr both =
          image(distance, v)
              .minus(first)
              .exp()
              .plus(image(distance, v.negate()).minus(first).exp());
      sum = j % 2 == 0 ? sum.plus(both) : sum.minus(both);
    }
    return sum.log().plus(first).plus(v.times(way));
  }

  private Expr image(Expr distance, Expr drift) {
    return Special.normalLogCdf(drift.times(t).minus(distance).over(t.sqrt()))
        .minus(distance.times(drift));
  }

  private Expr logLate() {
    Expr sum = Expr.of(0.0);
    for (int k = 1; k <= TERMS; k++) {
      sum = sum.plus(wave(k).over(v.times(a).square().plus(k * k * Math.PI * Math.PI)));
    }
    Expr rate = v.square().plus(Expr.of(Math.PI).over(a).square()).times(0.5);
    return sum.times(2 * Math.PI).log().plus(v.times(a).times(w.oneMinus())).minus(rate.times(t));
  }
}
