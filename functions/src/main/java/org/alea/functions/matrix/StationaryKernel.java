package org.alea.functions.matrix;

import java.util.Arrays;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.linalg.Rows;
import org.alea.math.simd.Columns;

/**
 * A covariance that depends on q, the weighted squared distance between two points. Its inputs are
 * the two sets of points, a weight for each coordinate, and the variance.
 */
final class StationaryKernel implements Kernel {
  /** The correlation is a polynomial in a distance r, times exp(-r). */
  enum Shape {
    EXP_QUAD,
    EXPONENTIAL,
    MATERN32,
    MATERN52;

    double distance(double q) {
      return this == EXP_QUAD
          ? 0.5 * q
          : Math.sqrt(this == EXPONENTIAL ? q : this == MATERN32 ? 3 * q : 5 * q);
    }

    double polynomial(double r) {
      return this == MATERN52 ? 1 + r + r * r / 3 : this == MATERN32 ? 1 + r : 1;
    }

    /** The derivative of the log correlation by q. The exponential's kink counts as flat. */
    double logSlope(double q) {
      if (this == EXP_QUAD) {
        return -0.5;
      }
      double r = distance(q);
      if (this == EXPONENTIAL) {
        return r == 0 ? 0 : -0.5 / r;
      }
      return (this == MATERN32 ? -1.5 : -5 * (1 + r) / 6) / polynomial(r);
    }
  }

  /** Beyond this distance the correlation underflows; the cap keeps the polynomial finite. */
  private static final double FAR = 1e3;

  private final Shape shape;
  private final boolean symmetric;
  private double[] row = {};
  private double[] decay = {};

  /** A symmetric kernel is given one set of points twice, and computes one triangle. */
  StationaryKernel(Shape shape, boolean symmetric) {
    this.shape = shape;
    this.symmetric = symmetric;
  }

  @Override
  public void forward(Operands operands) {
    int columns = operands.integer(1);
    double variance = operands.input(3).get(0);
    double[] k = operands.output(0).values();
    for (int i = 0; i < operands.integer(0); i++) {
      int count = symmetric ? i : columns;
      double[] q = squaredDistances(operands, i, count);
      decay = Rows.atLeast(decay, columns + Columns.PADDING);
      double[] e = decay;
      for (int j = 0; j < count; j++) {
        double r = shape.distance(q[j]);
        e[j] = r > FAR ? -FAR : -r;
        q[j] = variance * shape.polynomial(-e[j]);
      }
      operands.machine().columns().exp(e, e, count);
      for (int j = 0; j < count; j++) {
        k[i * columns + j] = q[j] * e[j];
      }
      if (symmetric) {
        for (int j = 0; j < count; j++) {
          k[j * columns + i] = k[i * columns + j];
        }
        k[i * columns + i] = variance;
      }
    }
  }

  private double[] squaredDistances(Operands operands, int i, int count) {
    int size = operands.integer(2);
    row = Rows.atLeast(row, operands.integer(1));
    double[] q = row;
    Arrays.fill(q, 0, count, 0);
    double[] others = operands.input(1).values();
    for (int d = 0; d < size; d++) {
      double x = operands.input(0).get(i * size + d);
      double weight = operands.input(2).get(d);
      for (int j = 0, at = operands.input(1).offset() + d; j < count; j++, at += size) {
        double difference = x - others[at];
        q[j] += weight * difference * difference;
      }
    }
    return q;
  }

  @Override
  public void reverse(Operands operands) {
    int columns = operands.integer(1);
    Operand output = operands.output(0);
    double[] k = output.values();
    double[] kBar = output.adjoints();
    double total = 0;
    for (int i = 0; i < operands.integer(0); i++) {
      int count = symmetric ? i : columns;
      int at = i * columns;
      // The squared exponential's slope needs no distance.
      double[] qBar = squaredDistances(operands, i, shape == Shape.EXP_QUAD ? 0 : count);
      for (int j = 0; j < count; j++) {
        double adjoint = symmetric ? kBar[at + j] + kBar[j * columns + i] : kBar[at + j];
        double weighted = adjoint * k[output.offset() + at + j];
        total += weighted;
        qBar[j] = weighted == 0 ? 0 : weighted * shape.logSlope(qBar[j]);
      }
      total += symmetric ? kBar[at + i] * output.get(at + i) : 0;
      reverseDistances(operands, i, count, qBar);
    }
    operands.input(3).addAdjoint(0, total / operands.input(3).get(0));
  }

  private static void reverseDistances(Operands operands, int i, int count, double[] qBar) {
    int size = operands.integer(2);
    Operand first = operands.input(0);
    Operand second = operands.input(1);
    Operand weights = operands.input(2);
    double[] others = second.values();
    for (int d = 0; d < size; d++) {
      double x = first.get(i * size + d);
      double weightBar = 0;
      for (int j = 0, at = second.offset() + d; j < count; j++, at += size) {
        double difference = x - others[at];
        weightBar += qBar[j] * difference * difference;
      }
      weights.addAdjoint(d, weightBar);
      for (int j = 0; j < count && (first.isActive() || second.isActive()); j++) {
        double pull = 2 * weights.get(d) * qBar[j] * (x - second.get(j * size + d));
        first.addAdjoint(i * size + d, pull);
        second.addAdjoint(j * size + d, -pull);
      }
    }
  }
}
