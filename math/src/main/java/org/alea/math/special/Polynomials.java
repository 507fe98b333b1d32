package org.alea.math.special;

/** Polynomial evaluation, and the multiply-add that it rests on. */
public final class Polynomials {
  /** Whether the processor has a fused multiply-add. Without one, {@link Math#fma} crawls. */
  public static final boolean FUSED = detectFusedMultiplyAdd();

  private Polynomials() {}

  /** Returns a b + c, rounded once where the processor can. */
  public static double multiplyAdd(double a, double b, double c) {
    return FUSED ? Math.fma(a, b, c) : a * b + c;
  }

  /** Evaluates a polynomial with an even number of coefficients, given lowest power first. */
  static double evaluate(double[] coefficients, double x) {
    double square = x * x;
    int last = coefficients.length - 1;
    double odd = coefficients[last];
    double even = coefficients[last - 1];
    for (int i = last - 2; i > 0; i -= 2) {
      odd = multiplyAdd(odd, square, coefficients[i]);
      even = multiplyAdd(even, square, coefficients[i - 1]);
    }
    return multiplyAdd(odd, x, even);
  }

  /** Returns a b - product exactly, where product is the rounded a b (Dekker 1971). */
  static double productError(double a, double b, double product) {
    if (FUSED) {
      return Math.fma(a, b, -product);
    }
    double aHigh = highHalf(a);
    double bHigh = highHalf(b);
    double aLow = a - aHigh;
    double bLow = b - bHigh;
    return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
  }

  private static double highHalf(double x) {
    double spread = x * (0x1p27 + 1);
    return spread - (spread - x);
  }

  // The instruction passes a NaN's payload on; the JDK's BigDecimal fallback does not. Asking the
  // JVM for its flags would cost tens of milliseconds at start-up.
  private static boolean detectFusedMultiplyAdd() {
    long payload = 0x7ff8000000000001L;
    return Double.doubleToRawLongBits(Math.fma(Double.longBitsToDouble(payload), 1, 1)) == payload;
  }
}
