package org.alea.nuts.adaptation;

import java.util.List;
import org.alea.nuts.metric.Vectors;

/**
 * Draws in rescaled coordinates, one a row, centred and weighted so that X' X and G' G are the
 * covariances of the positions and of the gradients.
 */
final class CentredDraws {
  private final double[][] positions;
  private final double[][] gradients;

  CentredDraws(List<Draw> draws, double[] scales) {
    positions = new double[draws.size()][scales.length];
    gradients = new double[draws.size()][scales.length];
    double weight = 1 / Math.sqrt(draws.size() - 1);
    Draw origin = draws.getFirst();
    for (int n = 0; n < positions.length; n++) {
      Draw draw = draws.get(n);
      for (int i = 0; i < scales.length; i++) {
        positions[n][i] = weight * (draw.position()[i] - origin.position()[i]) / scales[i];
        gradients[n][i] = weight * (draw.gradient()[i] - origin.gradient()[i]) * scales[i];
      }
    }
    centre(positions);
    centre(gradients);
  }

  double[][] positions() {
    return positions;
  }

  double[][] gradients() {
    return gradients;
  }

  /** Changes to coordinates in which this eigenpair is gone. */
  void undo(Eigenpair eigenpair) {
    double factor = Math.sqrt(eigenpair.variance());
    scaleAlong(eigenpair.direction(), 1 / factor, positions);
    scaleAlong(eigenpair.direction(), factor, gradients);
  }

  double varianceAlong(double[] direction) {
    double sum = 0;
    for (double[] row : positions) {
      double along = Vectors.dot(direction, row);
      sum += along * along;
    }
    return sum;
  }

  /** The variance along a typical direction. */
  double meanVariance() {
    double sum = 0;
    for (double[] row : positions) {
      sum += Vectors.dot(row, row);
    }
    return sum / positions[0].length;
  }

  /**
   * Predicts the leapfrog steps per unit of distance, up to a factor: the fourth root of the trace
   * of the squared precision (Langmore et al., arXiv 1905.09813).
   */
  double stiffness() {
    return Math.sqrt(Math.sqrt(traceOfSquare(gradients)));
  }

  private static void centre(double[][] rows) {
    double[] sum = new double[rows[0].length];
    for (double[] row : rows) {
      Vectors.addScaled(1, row, sum);
    }
    for (double[] row : rows) {
      Vectors.addScaled(-1.0 / rows.length, sum, row);
    }
  }

  private static void scaleAlong(double[] direction, double factor, double[][] rows) {
    for (double[] row : rows) {
      Vectors.addScaled((factor - 1) * Vectors.dot(direction, row), direction, row);
    }
  }

  /** Leaves out each row's product with itself, which would swamp the sum in many dimensions. */
  private static double traceOfSquare(double[][] rows) {
    double sum = 0;
    for (int n = 1; n < rows.length; n++) {
      for (int m = 0; m < n; m++) {
        double product = Vectors.dot(rows[n], rows[m]);
        sum += 2 * product * product;
      }
    }
    return sum;
  }
}
