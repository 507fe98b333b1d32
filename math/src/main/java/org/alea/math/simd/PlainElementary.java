package org.alea.math.simd;

import org.alea.math.special.Elementary;
import org.alea.math.special.ExpLogSteps;
import org.alea.math.special.Fits;

/**
 * {@link Elementary} over columns, in passes. The JIT vectorizes no loop that branches or handles
 * bits, so those steps get short loops of their own.
 */
final class PlainElementary {
  private PlainElementary() {}

  static void exp(double[] out, double[] x, int n) {
    double[] fraction = Scratch.columns(n)[1];
    expFraction(fraction, x, n);
    for (int i = 0; i < n; i++) {
      double argument = x[i];
      out[i] =
          Math.abs(argument) < Fits.EXP_LIMIT
              ? fraction[i] * ExpLogSteps.expScale(argument)
              : Elementary.exp(argument);
    }
  }

  private static void expFraction(double[] out, double[] x, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = ExpLogSteps.expm1OfRemainder(ExpLogSteps.expRemainder(x[i])) + 1;
    }
  }

  static void log(double[] out, double[] x, int n) {
    double[] exponent = Scratch.columns(n)[1];
    for (int i = 0; i < n; i++) {
      double argument = x[i];
      exponent[i] = ExpLogSteps.logExponent(argument);
      out[i] = ExpLogSteps.logMantissa(argument);
    }
    joinLog(out, exponent, n);
  }

  private static void joinLog(double[] out, double[] exponent, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = ExpLogSteps.logOfParts(exponent[i], out[i]);
    }
  }

  static void log1p(double[] out, double[] x, int n) {
    double[] rough = Scratch.columns(n)[0];
    for (int i = 0; i < n; i++) {
      rough[i] = x[i] + 1;
    }
    log(rough, rough, n);
    for (int i = 0; i < n; i++) {
      double sum = x[i] + 1;
      out[i] =
          Math.abs(rough[i]) <= Double.MAX_VALUE ? rough[i] + (x[i] - (sum - 1)) / sum : rough[i];
    }
  }

  static void invLogit(double[] out, double[] x, int n) {
    double[] positivePart = Scratch.columns(n)[0];
    split(positivePart, out, x, n);
    exp(out, out, n);
    finishSlope(out, positivePart, out, n);
  }

  static void log1pExp(double[] value, double[] slope, double[] x, int n) {
    double[] small = Scratch.columns(n)[0];
    split(value, small, x, n);
    exp(small, small, n);
    finishSlope(slope, value, small, n);
    finishValue(value, small, n);
  }

  /** Splits x into max(x, 0) and -|x|. */
  private static void split(double[] positivePart, double[] negativeSize, double[] x, int n) {
    for (int i = 0; i < n; i++) {
      double argument = x[i];
      positivePart[i] = Math.max(argument, 0);
      negativeSize[i] = -Math.abs(argument);
    }
  }

  private static void finishSlope(double[] out, double[] positivePart, double[] small, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.max(small[i], Math.signum(positivePart[i])) / (small[i] + 1);
    }
  }

  private static void finishValue(double[] value, double[] small, int n) {
    for (int i = 0; i < n; i++) {
      value[i] += ExpLogSteps.log1pOfUnit(small[i]);
    }
  }
}
