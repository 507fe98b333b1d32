package org.alea.math.special;

import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The generalized hypergeometric series pFq(a; b; z) with its partials. An instance holds one sum:
 * the value, then the partials by each a, by each b, and by z.
 */
public final class Hypergeometric {
  private static final int MOST_TERMS = 10_000_000;
  private static final int EXTRAPOLATIONS = 8;

  /** Terms that outgrow the sum by this much leave it fewer than eight digits. */
  private static final double MOST_CANCELLATION = 1e8;

  private final double[] a;
  private final double[] b;
  private final double z;
  private final double[] term;
  private final double[] sum;
  private int taken;
  private double largest = 1;

  private Hypergeometric(double[] a, double[] b, double z) {
    this.a = a;
    this.b = b;
    this.z = z;
    term = new double[a.length + b.length + 2];
    term[0] = 1;
    sum = term.clone();
  }

  /**
   * Returns the value, then the partials by each a, by each b, and by z. The value is NaN where the
   * series diverges, meets a pole, converges too slowly, or cancels too much.
   */
  public static double[] withPartials(double[] a, double[] b, double z) {
    var series = new Hypergeometric(a, b, z);
    double[] result = series.add();
    if (!Double.isFinite(result[0])
        || series.largest > MOST_CANCELLATION * Math.max(Math.abs(result[0]), 1e-6)) {
      result[0] = Double.NaN;
    }
    return result;
  }

  private double[] add() {
    boolean balanced = a.length == b.length + 1;
    boolean converges = z == 0 || a.length <= b.length || (balanced && Math.abs(z) < 1);
    boolean ends = Arrays.stream(a).anyMatch(x -> x <= 0 && x == Math.rint(x));
    double reach = Stream.of(a, b).flatMapToDouble(Arrays::stream).map(x -> -x).max().orElse(0);
    if (!converges && !ends) {
      return balanced && Math.abs(z) == 1 ? extrapolate() : undefined();
    }
    while (taken < MOST_TERMS && Double.isFinite(sum[0])) {
      double[] before = term[0] == 0 ? sum.clone() : sum;
      if (term[0] == 0 && !converges) {
        return sum;
      }
      addTerm();
      if (Double.isNaN(sum[0]) && !Double.isNaN(before[0])) {
        return before; // A pole past the series' end does not count.
      }
      if ((taken > reach || z == 0) && isNegligible()) {
        return sum;
      }
    }
    return term[0] == 0 ? sum : undefined();
  }

  private void addTerm() {
    double below = taken + 1;
    for (double x : b) {
      below *= x + taken;
    }
    double withoutZ = productAbove(-1) / below;
    double ratio = withoutZ * z;
    for (int i = 0; i < a.length; i++) {
      term[1 + i] = term[1 + i] * ratio + term[0] * productAbove(i) * z / below;
    }
    for (int i = 0; i < b.length; i++) {
      term[1 + a.length + i] = (term[1 + a.length + i] - term[0] / (b[i] + taken)) * ratio;
    }
    term[term.length - 1] = term[term.length - 1] * ratio + term[0] * withoutZ;
    term[0] *= ratio;
    for (int i = 0; i < sum.length; i++) {
      sum[i] += term[i];
    }
    largest = Math.max(largest, Math.abs(term[0]));
    taken++;
  }

  private double productAbove(int without) {
    double product = 1;
    for (int i = 0; i < a.length; i++) {
      product *= i == without ? 1 : a[i] + taken;
    }
    return product;
  }

  private boolean isNegligible() {
    for (int i = 0; i < sum.length; i++) {
      if (Math.abs(term[i]) > 1e-18 * Math.abs(sum[i])) {
        return false;
      }
    }
    return true;
  }

  /**
   * At z = 1 or -1 the sum of n terms is short by n^-s times a series in 1/n, where s follows from
   * the parameters. Richardson's extrapolation removes those powers one by one.
   */
  private double[] extrapolate() {
    double power = Arrays.stream(b).sum() - Arrays.stream(a).sum() + (z < 0 ? 1 : 0);
    double size = Stream.of(a, b).flatMapToDouble(Arrays::stream).map(Math::abs).sum();
    double first = 2 * Math.ceil(16 + 2 * size);
    if (!(power > 0 && Math.scalb(first, EXTRAPOLATIONS) < MOST_TERMS)) {
      return undefined();
    }
    double[][] table = new double[EXTRAPOLATIONS][];
    for (int level = 0; level < EXTRAPOLATIONS; level++) {
      while (taken < Math.scalb(first, level)) {
        addTerm();
      }
      table[level] = sum.clone();
    }
    for (int order = 0; order < EXTRAPOLATIONS - 1; order++) {
      for (int level = EXTRAPOLATIONS - 1; level > order; level--) {
        eliminate(table[level], table[level - 1], power + order);
      }
    }
    double[] result = table[EXTRAPOLATIONS - 1];
    result[sum.length - 1] = slopeOnTheEdge(result[sum.length - 1], power);
    return result;
  }

  private double slopeOnTheEdge(double extrapolated, double power) {
    boolean diverges = z > 0 ? power <= 1 : power == 1;
    return diverges ? term[0] * Double.POSITIVE_INFINITY : extrapolated;
  }

  private void eliminate(double[] fine, double[] coarse, double power) {
    double gain = 1 / (Math.pow(2, power) - 1);
    double byPower = (coarse[0] - fine[0]) * gain * (1 + gain) * Elementary.LOG_TWO;
    int last = fine.length - 1;
    for (int i = 0; i < last; i++) {
      fine[i] += (fine[i] - coarse[i]) * gain + (i == 0 ? 0 : i <= a.length ? -byPower : byPower);
    }
    fine[last] += (fine[last] - coarse[last]) / (Math.pow(2, power - 1) - 1);
  }

  private double[] undefined() {
    Arrays.fill(sum, Double.NaN);
    return sum;
  }
}
