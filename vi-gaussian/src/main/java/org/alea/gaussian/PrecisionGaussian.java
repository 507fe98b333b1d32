package org.alea.gaussian;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.alea.api.InverseMetric;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.NonPositiveDefiniteMatrixException;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/** A normal distribution given by its dense precision. */
final class PrecisionGaussian implements Gaussian {
  private final double[] mean;
  private final CholeskyDecomposition precision;
  private final RealMatrix upper;

  private PrecisionGaussian(double[] mean, CholeskyDecomposition precision) {
    this.mean = mean;
    this.precision = precision;
    upper = precision.getLT();
  }

  /** There is none unless the matrix's symmetric part is positive definite. */
  static Optional<Gaussian> of(double[] mean, double[][] precision) {
    RealMatrix matrix = MatrixUtils.createRealMatrix(precision);
    try {
      Gaussian found =
          new PrecisionGaussian(
              mean,
              new CholeskyDecomposition(matrix.add(matrix.transpose()).scalarMultiply(0.5), 1, 0));
      return Optional.of(found).filter(it -> Double.isFinite(it.logScale()));
    } catch (NonPositiveDefiniteMatrixException indefinite) {
      return Optional.empty();
    }
  }

  @Override
  public double[] mean() {
    return mean;
  }

  @Override
  public double logScale() {
    return -IntStream.range(0, mean.length).mapToDouble(i -> Math.log(upper.getEntry(i, i))).sum();
  }

  @Override
  public void transform(double[] noise, double[] position) {
    RealVector offset = new ArrayRealVector(noise);
    MatrixUtils.solveUpperTriangularSystem(upper, offset);
    Arrays.setAll(position, i -> mean[i] + offset.getEntry(i));
  }

  @Override
  public double squaredDistance(double[] position) {
    double[] offset = new double[mean.length];
    Arrays.setAll(offset, i -> position[i] - mean[i]);
    double[] noise = upper.operate(offset);
    return Gaussian.dot(noise, noise);
  }

  @Override
  public InverseMetric covariance() {
    double[][] rows = precision.getSolver().getInverse().getData();
    double[] flat = new double[mean.length * mean.length];
    Arrays.setAll(
        flat,
        k ->
            rows[Math.min(k / rows.length, k % rows.length)][
                Math.max(k / rows.length, k % rows.length)]);
    return InverseMetric.ofDense(mean.length, flat);
  }
}
