package org.alea.math.probability;

import static org.alea.math.special.Elementary.exp;

import java.util.function.DoubleUnaryOperator;

/**
 * The integral from 0 of a smooth function that starts at 1 and falls, by one Gauss-Legendre rule
 * over the stretch where it is not negligible.
 */
final class FallingIntegral {
  private static final int NODES = 48;
  private static final double NEGLIGIBLE = -42;
  private static final double[] POINTS = new double[NODES];
  private static final double[] WEIGHTS = new double[NODES];

  static {
    for (int i = 0; i < NODES; i++) {
      double root = Math.cos(Math.PI * (i + 0.75) / (NODES + 0.5));
      double slope = 0;
      for (int step = 0; step < 6; step++) {
        double previous = 1;
        double legendre = root;
        for (int n = 2; n <= NODES; n++) {
          double next = ((2 * n - 1) * root * legendre - (n - 1) * previous) / n;
          previous = legendre;
          legendre = next;
        }
        slope = NODES * (root * legendre - previous) / (root * root - 1);
        root -= legendre / slope;
      }
      POINTS[i] = 0.5 * (1 + root);
      WEIGHTS[i] = 1 / ((1 - root * root) * slope * slope);
    }
  }

  private final double[] shares = new double[NODES];
  private final double length;
  private final double total;

  /**
   * Integrates up to a limit, which may be infinite.
   *
   * @param scale a positive distance over which the logarithm falls by no more than about 1
   */
  FallingIntegral(DoubleUnaryOperator logarithm, double scale, double limit) {
    double end = Math.max(scale, Double.MIN_NORMAL);
    while (end < limit && logarithm.applyAsDouble(end) > NEGLIGIBLE) {
      end *= 1.25;
    }
    length = Math.min(end, limit);
    double sum = 0;
    for (int i = 0; i < NODES; i++) {
      shares[i] = WEIGHTS[i] * exp(logarithm.applyAsDouble(length * POINTS[i]));
      sum += shares[i];
    }
    total = sum;
  }

  double value() {
    return length * total;
  }

  /** The mean of a function, weighted by the integrand. */
  double mean(DoubleUnaryOperator function) {
    double sum = 0;
    for (int i = 0; i < NODES; i++) {
      sum += shares[i] * function.applyAsDouble(length * POINTS[i]);
    }
    return sum / total;
  }
}
