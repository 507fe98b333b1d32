package org.alea.diagnostics;

import java.util.function.DoubleUnaryOperator;

/** Autoregressive chains driven by the Lehmer generator, which any language can repeat exactly. */
final class SimulatedChains {
  private SimulatedChains() {}

  static double[][] of(int chains, int length, double phi, double shift) {
    return of(chains, length, phi, shift, x -> x);
  }

  static double[][] of(
      int chains, int length, double phi, double shift, DoubleUnaryOperator shape) {
    long state = 12345;
    double[][] draws = new double[chains][length];
    for (int chain = 0; chain < chains; chain++) {
      double x = 0;
      for (int i = 0; i < length; i++) {
        state = state * 48271 % 2147483647;
        x = phi * x + (state / 2147483647.0 - 0.5);
        draws[chain][i] = shape.applyAsDouble(x + shift * chain);
      }
    }
    return draws;
  }
}
