package org.alea.nuts.adaptation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.alea.nuts.metric.Vectors;

/**
 * Solves S Cg S = Cx for the covariances Cx of the positions and Cg of the gradients, within the
 * span of both. For a normal posterior S is its covariance, once the draws span the space.
 */
final class FisherFit {
  /** Added to both covariances, relative to their mean variance. */
  private static final double RIDGE = 1e-7;

  private FisherFit() {}

  /** Three eigendecompositions and the products around them, after the projection. */
  static double operations(int dimension, int draws) {
    double size = Math.min(dimension, 2 * draws);
    return 15 * size * size * size + (size < dimension ? 8 : 2) * size * draws * dimension;
  }

  /** Returns the eigenpairs of S that are off by more than the cutoff, the most severe first. */
  static List<Eigenpair> eigenpairs(CentredDraws draws, double cutoff) {
    double[][] x = draws.positions();
    double[][] g = draws.gradients();
    if (x[0].length <= 2 * x.length) {
      return solve(x, g, cutoff);
    }
    double[][] basis = RowMatrices.orthonormalBasis(x, g);
    List<Eigenpair> eigenpairs = new ArrayList<>();
    for (Eigenpair eigenpair :
        solve(RowMatrices.dots(x, basis), RowMatrices.dots(g, basis), cutoff)) {
      eigenpairs.add(
          new Eigenpair(RowMatrices.combine(eigenpair.direction(), basis), eigenpair.variance()));
    }
    return eigenpairs;
  }

  private static List<Eigenpair> solve(double[][] x, double[][] g, double cutoff) {
    double[][] cx = RowMatrices.gram(x);
    double[][] cg = RowMatrices.gram(g);
    double ridge = RIDGE * Math.sqrt(RowMatrices.trace(cx) * RowMatrices.trace(cg)) / cx.length;
    if (!(ridge > 0 && Double.isFinite(ridge))) {
      return List.of();
    }
    for (int i = 0; i < cx.length; i++) {
      cx[i][i] += ridge;
      cg[i][i] += ridge;
    }
    Spectrum solution = geometricMean(cx, cg, ridge);
    double reach = WindowMoments.reach(x.length);
    List<Eigenpair> eigenpairs = new ArrayList<>();
    for (int k = 0; k < cx.length; k++) {
      double[] direction = solution.vectors()[k];
      // A direction that only positions or only gradients have explored says little.
      double most = Math.max(1, reach * Vectors.dot(direction, RowMatrices.combine(direction, cx)));
      double least =
          Math.min(1, 1 / (reach * Vectors.dot(direction, RowMatrices.combine(direction, cg))));
      Eigenpair eigenpair =
          new Eigenpair(direction, Math.max(least, Math.min(most, solution.values()[k])));
      if (eigenpair.severity() > cutoff) {
        eigenpairs.add(eigenpair);
      }
    }
    Collections.sort(eigenpairs);
    return eigenpairs;
  }

  /** With Cg = R' R and R Cx R' = Q' E Q, the solution is B' B for B = E^(1/4) Q R'^-1. */
  private static Spectrum geometricMean(double[][] cx, double[][] cg, double ridge) {
    Spectrum ofGradients = Spectrum.of(cg);
    double[][] root = ofGradients.scaledVectors(0.5, ridge);
    Spectrum middle = Spectrum.of(RowMatrices.dots(RowMatrices.product(root, cx), root));
    double[][] factor =
        RowMatrices.product(
            middle.scaledVectors(0.25, ridge * ridge), ofGradients.scaledVectors(-0.5, ridge));
    return Spectrum.of(RowMatrices.gram(factor));
  }
}
