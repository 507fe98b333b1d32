package org.alea.gaussian;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.alea.api.InverseMetric;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.NonPositiveDefiniteMatrixException;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * The normal distribution whose covariance is L-BFGS's inverse Hessian: S (I + Q (L L' − I) Q') S,
 * where S is diagonal and Q is an orthonormal basis of the latest steps and changes of gradient.
 */
final class PathGaussian implements Gaussian {
  private final double[] scales;
  private final List<double[]> basis;
  private final RealMatrix factor;
  private final double[] mean;

  /** A step, and the fall of the gradient along it. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Pair(double[] step, double[] fall) {}

  private PathGaussian(double[] scales, List<double[]> basis, RealMatrix factor) {
    this.scales = scales;
    this.basis = basis;
    this.factor = factor;
    mean = new double[scales.length];
  }

  /** The approximation at a point of a path, centred where its Newton step ends. */
  static Optional<Gaussian> at(
      double[] point, double[] gradient, double[] diagonal, Collection<Pair> pairs) {
    double[] scales = Arrays.stream(diagonal).map(Math::sqrt).toArray();
    List<double[]> scaled = new ArrayList<>();
    for (Pair pair : pairs) {
      scaled.add(
          IntStream.range(0, point.length).mapToDouble(i -> pair.step[i] / scales[i]).toArray());
      scaled.add(
          IntStream.range(0, point.length).mapToDouble(i -> pair.fall[i] * scales[i]).toArray());
    }
    List<double[]> basis = orthonormal(scaled);
    if (basis.isEmpty()) {
      return Optional.empty();
    }
    RealMatrix inverse = MatrixUtils.createRealIdentityMatrix(basis.size());
    for (int k = 0; k < scaled.size(); k += 2) {
      RealVector s = project(basis, scaled.get(k));
      RealVector y = project(basis, scaled.get(k + 1));
      RealVector image = inverse.operate(y);
      double rho = 1 / s.dotProduct(y);
      RealMatrix cross = image.outerProduct(s).scalarMultiply(rho);
      RealMatrix own = s.outerProduct(s).scalarMultiply(rho + rho * rho * y.dotProduct(image));
      inverse = inverse.subtract(cross.add(cross.transpose())).add(own);
    }
    try {
      PathGaussian found =
          new PathGaussian(scales, basis, new CholeskyDecomposition(inverse, 1, 0).getL());
      double[] move = new double[point.length];
      Arrays.setAll(move, i -> scales[i] * gradient[i]);
      RealVector within = project(basis, move);
      found.add(inverse.operate(within).subtract(within), move);
      Arrays.setAll(found.mean, i -> point[i] + scales[i] * move[i]);
      return Optional.<Gaussian>of(found).filter(it -> Double.isFinite(it.logScale()));
    } catch (NonPositiveDefiniteMatrixException rounding) {
      return Optional.empty();
    }
  }

  /** Gram and Schmidt's method, twice over for accuracy. */
  private static List<double[]> orthonormal(List<double[]> vectors) {
    List<double[]> basis = new ArrayList<>();
    for (double[] vector : vectors) {
      double[] rest = vector.clone();
      for (int round = 0; round < 2; round++) {
        for (double[] unit : basis) {
          double along = Gaussian.dot(unit, rest);
          Arrays.setAll(rest, i -> rest[i] - along * unit[i]);
        }
      }
      double length = Math.sqrt(Gaussian.dot(rest, rest));
      if (basis.size() < rest.length && length > 1e-10 * Math.sqrt(Gaussian.dot(vector, vector))) {
        basis.add(Arrays.stream(rest).map(each -> each / length).toArray());
      }
    }
    return basis;
  }

  private static RealVector project(List<double[]> basis, double[] vector) {
    double[] along = new double[basis.size()];
    Arrays.setAll(along, k -> Gaussian.dot(basis.get(k), vector));
    return new ArrayRealVector(along, false);
  }

  private void add(RealVector along, double[] vector) {
    for (int k = 0; k < basis.size(); k++) {
      double[] unit = basis.get(k);
      double multiple = along.getEntry(k);
      for (int i = 0; i < vector.length; i++) {
        vector[i] += multiple * unit[i];
      }
    }
  }

  @Override
  public double[] mean() {
    return mean;
  }

  @Override
  public double logScale() {
    return Arrays.stream(scales).map(Math::log).sum()
        + IntStream.range(0, basis.size()).mapToDouble(k -> Math.log(factor.getEntry(k, k))).sum();
  }

  @Override
  public void transform(double[] noise, double[] position) {
    System.arraycopy(noise, 0, position, 0, noise.length);
    RealVector within = project(basis, noise);
    add(factor.operate(within).subtract(within), position);
    Arrays.setAll(position, i -> mean[i] + scales[i] * position[i]);
  }

  @Override
  public double squaredDistance(double[] position) {
    double[] offset = new double[mean.length];
    Arrays.setAll(offset, i -> (position[i] - mean[i]) / scales[i]);
    RealVector within = project(basis, offset);
    double outside = Math.max(0, Gaussian.dot(offset, offset) - within.dotProduct(within));
    MatrixUtils.solveLowerTriangularSystem(factor, within);
    return outside + within.dotProduct(within);
  }

  @Override
  public InverseMetric covariance() {
    double[] variances = new double[mean.length];
    for (int i = 0; i < variances.length; i++) {
      int coordinate = i;
      double[] row = basis.stream().mapToDouble(unit -> unit[coordinate]).toArray();
      double[] image = factor.preMultiply(row);
      double outside = Math.max(0, 1 - Gaussian.dot(row, row));
      variances[i] = scales[i] * scales[i] * (outside + Gaussian.dot(image, image));
    }
    return InverseMetric.ofDiagonal(variances);
  }
}
