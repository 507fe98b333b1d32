package org.alea.math.special;

/** Owen's T function: the integral from 0 to a of exp(-h^2 (1 + x^2) / 2) / (2 pi (1 + x^2)). */
public final class OwensT {
  private static final int POINTS = 32;
  private static final double[] NODES = new double[POINTS];
  private static final double[] WEIGHTS = new double[POINTS];

  // The Gauss-Legendre rule on (0, 1), by Newton's method on the Legendre polynomial.
  static {
    for (int i = 0; i < POINTS; i++) {
      double x = Math.cos(Math.PI * (i + 0.75) / (POINTS + 0.5));
      double slope = 0;
      for (int step = 0; step < 5; step++) {
        double previous = 1;
        double value = x;
        for (int k = 2; k <= POINTS; k++) {
          double next = ((2 * k - 1) * x * value - (k - 1) * previous) / k;
          previous = value;
          value = next;
        }
        slope = POINTS * (previous - x * value) / ((1 - x) * (1 + x));
        x -= value / slope;
      }
      NODES[i] = (1 + x) / 2;
      WEIGHTS[i] = 1 / ((1 - x) * (1 + x) * slope * slope);
    }
  }

  private OwensT() {}

  /** Returns T(h, a), with a small relative error in the tails too. */
  public static double of(double h, double a) {
    double height = Math.abs(h);
    double width = Math.abs(a);
    if (!(width > 1) || height == 0) {
      return height == 0 ? Math.atan(a) / Math.TAU : Math.copySign(integral(height, width), a);
    }
    // Owen 1956, equation 2.3, in upper tails.
    double near = Normal.cdf(-height);
    double far = Normal.cdf(-height * width);
    return Math.copySign(0.5 * (near + far) - near * far - integral(height * width, 1 / width), a);
  }

  private static double integral(double h, double a) {
    if (h > 40) {
      return 0 * a;
    }
    double end = Math.min(a, 9 / h);
    double sum = 0;
    for (int i = 0; i < POINTS; i++) {
      double x = end * NODES[i];
      sum += WEIGHTS[i] * Elementary.exp(-0.5 * (h * x) * (h * x)) / (1 + x * x);
    }
    return Erf.expOfSquare(-0.5, h) * sum * end / Math.TAU;
  }
}
