package org.alea.math.simd;

import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LT;
import static org.alea.math.simd.VectorColumns.LANES;
import static org.alea.math.simd.VectorColumns.SPECIES;

import jdk.incubator.vector.DoubleVector;
import org.alea.math.special.Fits;
import org.alea.math.special.Gamma;

/**
 * {@link Gamma} on vectors, operation for operation. Each element goes through both the form for
 * small arguments and the asymptotic one; the scalar function takes any that is not positive.
 */
final class VectorGamma {
  private static final double[] LOG_GAMMA_CORE = Fits.logGammaCore();
  private static final double[] STIRLING = Fits.stirling();
  private static final double[] DIGAMMA_CORE = Fits.digammaCore();
  private static final double[] DIGAMMA_TAIL = Fits.digammaTail();

  /** The steps of the recurrence that bring any small argument down to the fitted range. */
  private static final int STEPS = (int) Fits.LARGE - 2;

  private VectorGamma() {}

  static void logGamma(double[] out, double[] x, int n) {
    double[][] parts = Scratch.columns(n);
    reduceLogGamma(parts[0], parts[1], parts[2], x, n);
    polynomial(LOG_GAMMA_CORE, parts[0], n);
    polynomial(STIRLING, parts[1], n);
    VectorElementary.log(parts[2], parts[2], n);
    for (int i = logGammaFrom(0, out, parts, x, n); i < n; i = logGammaFrom(i, out, parts, x, n)) {
      for (int end = Math.min(i + LANES, n); i < end; i++) {
        out[i] = Gamma.logGamma(x[i]);
      }
    }
  }

  private static void reduceLogGamma(
      double[] core, double[] tail, double[] log, double[] in, int n) {
    for (int i = 0; i < n; i += LANES) {
      var x = DoubleVector.fromArray(SPECIES, in, i);
      var nearest = x.add(Fits.ROUNDER).sub(Fits.ROUNDER);
      var product = x.broadcast(1.0);
      for (int k = 1; k <= STEPS; k++) {
        product = x.sub(k).mul(product).blend(product, nearest.compare(LE, k + 1.0));
      }
      product = product.blend(x, nearest.compare(LT, 2.0).or(x.compare(GE, Fits.LARGE)));
      product.blend(x.add(x.mul(x)), x.compare(LE, 0.5)).intoArray(log, i);
      x.sub(nearest).intoArray(core, i);
      var inverse = x.broadcast(1.0).div(x);
      inverse.mul(inverse).intoArray(tail, i);
    }
  }

  private static int logGammaFrom(int start, double[] out, double[][] parts, double[] in, int n) {
    double[] core = parts[0];
    double[] tail = parts[1];
    double[] logs = parts[2];
    for (int i = start; i < n; i += LANES) {
      var x = DoubleVector.fromArray(SPECIES, in, i);
      if (!x.compare(GT, 0.0).allTrue()) {
        return i;
      }
      var log = DoubleVector.fromArray(SPECIES, logs, i);
      var t = x.sub(x.add(Fits.ROUNDER).sub(Fits.ROUNDER));
      var signed = log.blend(log.neg(), x.compare(LT, 1.5));
      var small = t.mul(DoubleVector.fromArray(SPECIES, core, i)).add(signed);
      var error = x.broadcast(1.0).div(x).mul(DoubleVector.fromArray(SPECIES, tail, i));
      var large = x.sub(0.5).mul(log.sub(1.0)).add(error.add(Gamma.LOG_SQRT_TWO_PI - 0.5));
      small.blend(large, x.compare(GE, Fits.LARGE)).intoArray(out, i);
    }
    return n;
  }

  static void digamma(double[] out, double[] x, int n) {
    double[][] parts = Scratch.columns(n);
    reduceDigamma(parts[0], parts[1], x, n);
    polynomial(DIGAMMA_CORE, parts[0], n);
    polynomial(DIGAMMA_TAIL, parts[1], n);
    VectorElementary.log(parts[2], x, n);
    for (int i = digammaFrom(0, out, parts, x, n); i < n; i = digammaFrom(i, out, parts, x, n)) {
      for (int end = Math.min(i + LANES, n); i < end; i++) {
        out[i] = Gamma.digamma(x[i]);
      }
    }
  }

  private static void reduceDigamma(double[] core, double[] tail, double[] in, int n) {
    for (int i = 0; i < n; i += LANES) {
      var x = DoubleVector.fromArray(SPECIES, in, i);
      var above = x.sub(x.add(Fits.ROUNDER).sub(Fits.ROUNDER)).add(1.0);
      var reduced = above.blend(above.add(1.0), above.compare(LE, 1.0));
      reduced
          .blend(x, x.compare(LE, 2.0))
          .blend(x.add(1.0), x.compare(LT, 1.0))
          .sub(1.5)
          .intoArray(core, i);
      var inverse = x.broadcast(1.0).div(x);
      inverse.mul(inverse).intoArray(tail, i);
    }
  }

  private static int digammaFrom(int start, double[] out, double[][] parts, double[] in, int n) {
    double[] core = parts[0];
    double[] tail = parts[1];
    double[] logs = parts[2];
    for (int i = start; i < n; i += LANES) {
      var x = DoubleVector.fromArray(SPECIES, in, i);
      if (!x.compare(GT, 0.0).allTrue()) {
        return i;
      }
      var belowOne = x.compare(LT, 1.0);
      var reduced = x.blend(x.add(1.0), belowOne);
      var numerator = DoubleVector.zero(SPECIES).blend(-1.0, belowOne);
      var denominator = x.broadcast(1.0).blend(x, belowOne);
      for (int k = 1; k <= STEPS; k++) {
        var done = x.compare(LE, k + 1.0);
        var next = x.sub(k);
        reduced = next.blend(reduced, done);
        numerator = next.mul(numerator).add(denominator).blend(numerator, done);
        denominator = next.mul(denominator).blend(denominator, done);
      }
      var factor = reduced.sub(Fits.DIGAMMA_ROOT).sub(Fits.DIGAMMA_ROOT_LOW).div(reduced);
      var small =
          factor.mul(DoubleVector.fromArray(SPECIES, core, i)).add(numerator.div(denominator));
      var inverse = x.broadcast(1.0).div(x);
      var gap = inverse.mul(inverse.mul(DoubleVector.fromArray(SPECIES, tail, i)).add(0.5));
      var large = DoubleVector.fromArray(SPECIES, logs, i).sub(gap);
      small.blend(large, x.compare(GE, Fits.LARGE)).intoArray(out, i);
    }
    return n;
  }

  /** Replaces each element by the polynomial's value there. */
  private static void polynomial(double[] coefficients, double[] column, int n) {
    int last = coefficients.length - 1;
    for (int i = 0; i < n; i += LANES) {
      var x = DoubleVector.fromArray(SPECIES, column, i);
      var square = x.mul(x);
      var odd = x.broadcast(coefficients[last]);
      var even = x.broadcast(coefficients[last - 1]);
      for (int k = last - 2; k > 0; k -= 2) {
        odd = square.fma(odd, x.broadcast(coefficients[k]));
        even = square.fma(even, x.broadcast(coefficients[k - 1]));
      }
      odd.fma(x, even).intoArray(column, i);
    }
  }
}
