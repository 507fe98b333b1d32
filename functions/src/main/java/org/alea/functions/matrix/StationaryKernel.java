package org.alea.functions.matrix;

import java.util.Arrays;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.linalg.Mirror;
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

  /** Each holds a number for every pair of points, row after row. */
  private double[] packed = {};

  private double[] decay = {};
  private double[] gaps = {};

  /** Which points and coordinate the gaps are of, and room for the same of a call. */
  private final int[] gapsOf = {-1, 0, 0, 0, 0};

  private final int[] place = new int[gapsOf.length];

  /** A symmetric kernel is given one set of points twice, and computes one triangle. */
  StationaryKernel(Shape shape, boolean symmetric) {
    this.shape = shape;
    this.symmetric = symmetric;
  }

  @Override
  public void forward(Operands operands) {
    int columns = operands.integer(1);
    double variance = operands.input(3).get(0);
    int pairs = pairs(operands);
    double[] q = squaredDistances(operands, pairs);
    double[] e = decay;
    Columns kernels = operands.machine().columns();
    if (shape == Shape.EXP_QUAD) {
      kernels.multiply(e, q, -0.5, pairs);
      kernels.exp(e, e, pairs);
      kernels.multiply(q, e, variance, pairs);
    } else {
      for (int p = 0; p < pairs; p++) {
        double r = shape.distance(q[p]);
        e[p] = r > FAR ? -FAR : -r;
        q[p] = variance * shape.polynomial(-e[p]);
      }
      kernels.exp(e, e, pairs);
      kernels.multiply(q, q, e, pairs);
    }
    double[] k = operands.output(0).values();
    for (int i = 0, p = 0; i < operands.integer(0); p += count(i++, columns)) {
      System.arraycopy(q, p, k, i * columns, count(i, columns));
    }
    if (symmetric) {
      for (int i = 0; i < columns; i++) {
        k[i * columns + i] = variance;
      }
      Mirror.up(k, 0, columns, k);
    }
  }

  private int count(int row, int columns) {
    return symmetric ? row : columns;
  }

  private int pairs(Operands operands) {
    int rows = operands.integer(0);
    int pairs = symmetric ? (int) ((long) rows * (rows - 1) / 2) : rows * operands.integer(1);
    packed = Rows.atLeast(packed, pairs + Columns.PADDING);
    decay = Rows.atLeast(decay, pairs + Columns.PADDING);
    return pairs;
  }

  private double[] squaredDistances(Operands operands, int pairs) {
    Arrays.fill(packed, 0, pairs, 0);
    for (int d = 0; d < operands.integer(2); d++) {
      operands
          .machine()
          .columns()
          .multiplyAdd(packed, squaredGaps(operands, d), operands.input(2).get(d), packed, pairs);
    }
    return packed;
  }

  /** Those in one coordinate. The latest are kept, which for data on a line are the only ones. */
  private double[] squaredGaps(Operands operands, int d) {
    int size = operands.integer(2);
    int columns = operands.integer(1);
    Operand first = operands.input(0);
    Operand second = operands.input(1);
    boolean known =
        first.isConstant() && second.isConstant() && Arrays.equals(gapsOf, place(operands, d));
    if (!known) {
      System.arraycopy(place(operands, d), 0, gapsOf, 0, gapsOf.length);
      gaps = Rows.atLeast(gaps, packed.length);
      double[] others = second.values();
      for (int i = 0, p = 0; i < operands.integer(0); p += count(i++, columns)) {
        double x = first.get(i * size + d);
        for (int j = 0, count = count(i, columns), at = second.offset() + d;
            j < count;
            j++, at += size) {
          gaps[p + j] = (x - others[at]) * (x - others[at]);
        }
      }
    }
    return gaps;
  }

  private int[] place(Operands operands, int d) {
    place[0] = operands.input(0).offset() + d;
    place[1] = operands.input(1).offset() + d;
    for (int i = 0; i < 3; i++) {
      place[2 + i] = operands.integer(i);
    }
    return place;
  }

  @Override
  public void reverse(Operands operands) {
    int columns = operands.integer(1);
    int pairs = pairs(operands);
    Operand output = operands.output(0);
    double[] k = output.values();
    double[] kBar = output.adjoints();
    double[] qBar = decay;
    double total = 0;
    for (int i = 0, p = 0; i < operands.integer(0); p += count(i++, columns)) {
      int at = i * columns;
      for (int j = 0, count = count(i, columns), from = output.offset() + at; j < count; j++) {
        qBar[p + j] =
            (symmetric ? kBar[at + j] + kBar[j * columns + i] : kBar[at + j]) * k[from + j];
      }
      total += symmetric ? kBar[at + i] * output.get(at + i) : 0;
    }
    Columns kernels = operands.machine().columns();
    operands.input(3).addAdjoint(0, (total + kernels.sum(qBar, pairs)) / operands.input(3).get(0));
    if (shape == Shape.EXP_QUAD) {
      kernels.multiply(qBar, qBar, shape.logSlope(0), pairs);
    } else {
      double[] q = squaredDistances(operands, pairs);
      for (int p = 0; p < pairs; p++) {
        qBar[p] = qBar[p] == 0 ? 0 : qBar[p] * shape.logSlope(q[p]);
      }
    }
    for (int d = 0; d < operands.integer(2); d++) {
      operands.input(2).addAdjoint(d, kernels.dot(qBar, squaredGaps(operands, d), pairs));
    }
    if (operands.input(0).isActive() || operands.input(1).isActive()) {
      for (int i = 0, p = 0; i < operands.integer(0); p += count(i++, columns)) {
        reversePoints(operands, i, count(i, columns), p);
      }
    }
  }

  private void reversePoints(Operands operands, int i, int count, int p) {
    int size = operands.integer(2);
    Operand first = operands.input(0);
    Operand second = operands.input(1);
    Operand weights = operands.input(2);
    for (int d = 0; d < size; d++) {
      double x = first.get(i * size + d);
      for (int j = 0; j < count; j++) {
        double pull = 2 * weights.get(d) * decay[p + j] * (x - second.get(j * size + d));
        first.addAdjoint(i * size + d, pull);
        second.addAdjoint(j * size + d, -pull);
      }
    }
  }
}
