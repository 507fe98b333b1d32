package org.alea.newton;

import java.util.Arrays;
import java.util.Optional;
import org.alea.api.Ascent;
import org.alea.api.Objective;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.NonPositiveDefiniteMatrixException;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/** One climb. Each step solves (−H + λ D) d = g, where D is the size of H's diagonal. */
final class NewtonAscent implements Ascent {
  private static final double LEAST_DAMPING = 1e-9;
  private static final double MOST_DAMPING = 1e16;

  /** A step far longer than the last may land where a transform is flat. */
  private static final double MOST_GROWTH = 4;

  private static final double NEGLIGIBLE_RISE = 1e-6;

  private final Objective objective;
  private final double smallRise;
  private double[] point;
  private double[] gradient;
  private double value;
  private double damping;
  private double reach = 1;

  NewtonAscent(Objective objective, double[] point, double tolerance) {
    this.objective = objective;
    this.point = point;
    smallRise = tolerance * tolerance / 2;
    gradient = new double[point.length];
    value = objective.value(point, gradient);
  }

  @Override
  public Status step() {
    RealMatrix curvature = curvature();
    RealVector slope = new ArrayRealVector(gradient);
    double promised =
        solve(curvature, LEAST_DAMPING).map(slope::dotProduct).orElse(Double.POSITIVE_INFINITY) / 2;
    if (promised <= smallRise || slope.getLInfNorm() == 0) {
      return Status.CONVERGED;
    }
    for (damping = Math.max(LEAST_DAMPING, damping / 100); damping < MOST_DAMPING; damping *= 10) {
      if (solve(curvature, damping).filter(this::move).isPresent()) {
        return Status.CLIMBING;
      }
    }
    return promised <= NEGLIGIBLE_RISE + 64 * Math.ulp(value) ? Status.CONVERGED : Status.STALLED;
  }

  private RealMatrix curvature() {
    double[][] rows = new double[point.length][point.length];
    for (int i = 0; i < point.length; i++) {
      double[] direction = new double[point.length];
      direction[i] = -1;
      objective.hessianProduct(point, direction, rows[i]);
      double[] row = rows[i];
      Arrays.setAll(row, j -> Double.isFinite(row[j]) ? row[j] : 0);
    }
    RealMatrix matrix = MatrixUtils.createRealMatrix(rows);
    return matrix.add(matrix.transpose()).scalarMultiply(0.5);
  }

  private Optional<RealVector> solve(RealMatrix curvature, double lambda) {
    RealMatrix damped = curvature.copy();
    for (int i = 0; i < point.length; i++) {
      double size = Math.abs(curvature.getEntry(i, i)) + Math.abs(gradient[i]) + 1e-100;
      damped.addToEntry(i, i, lambda * size);
    }
    try {
      return Optional.of(
          new CholeskyDecomposition(damped, 1, 0).getSolver().solve(new ArrayRealVector(gradient)));
    } catch (NonPositiveDefiniteMatrixException notConcave) {
      return Optional.empty();
    }
  }

  private boolean move(RealVector direction) {
    RealVector step =
        direction.mapMultiply(Math.min(1, MOST_GROWTH * reach / direction.getLInfNorm()));
    double[] trial = step.add(new ArrayRealVector(point)).toArray();
    double[] slope = new double[trial.length];
    double reached = objective.value(trial, slope);
    if (!(reached > value && Double.isFinite(reached + Arrays.stream(slope).sum()))) {
      return false;
    }
    point = trial;
    gradient = slope;
    value = reached;
    reach = Math.max(1, step.getLInfNorm());
    return true;
  }

  @Override
  public double[] position() {
    return point;
  }
}
