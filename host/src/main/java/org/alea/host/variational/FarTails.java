package org.alea.host.variational;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.alea.api.InverseMetric;
import org.alea.api.Model;
import org.alea.api.VariationalFit;
import org.alea.host.objective.LogDensity;

/**
 * Looks at the density far beyond an approximation's draws, where importance weights see nothing.
 * It follows each coordinate outward, with the others at their means given that one.
 */
final class FarTails {
  private static final int MOST_COORDINATES = 100;

  /** Where each gradient is a pass over data that called for minibatches. */
  private static final int MOST_COSTLY_COORDINATES = 3;

  /** Distances in the approximation's sds. */
  private static final double NEAR = 16;

  private static final double FAR = 64;
  private static final double LARGEST_LOG = 700;

  /** The part of the variance that may lie out there. Student's t with 3 degrees has about 0.1. */
  private static final double LARGEST_SHARE = 0.25;

  private FarTails() {}

  /** A warning about the first coordinate whose tail the approximation lacks, if there is one. */
  static Optional<String> warning(Model model, VariationalFit fit, LogDensity density) {
    double[] variances = fit.covariance().diagonal();
    List<Integer> widest = new ArrayList<>(IntStream.range(0, variances.length).boxed().toList());
    widest.sort(Comparator.comparingDouble(i -> -variances[i]));
    int most = density.batchSize() > 0 ? MOST_COSTLY_COORDINATES : MOST_COORDINATES;
    double top = height(density, fit.mean(), variances, 0);
    for (int i : widest.subList(0, Math.min(most, widest.size()))) {
      double[] direction = column(fit.covariance(), i);
      for (int side = -1; side <= 1; side += 2) {
        double unit = side / Math.sqrt(variances[i]);
        // Past this, the exponential of a coordinate overflows, and the model rejects the point.
        double room = Math.max(0, LARGEST_LOG - side * fit.mean()[i]) * Math.abs(unit);
        double near = height(density, fit.mean(), direction, unit * NEAR) - top;
        if (near == Double.NEGATIVE_INFINITY && room < NEAR) {
          near = height(density, fit.mean(), direction, unit * room) - top;
          if (near > -1) {
            return Optional.of(describe(model.coordinateName(i), true));
          }
        } else if (Math.pow(NEAR, 3) * Math.exp(near) / Math.sqrt(2 * Math.PI) > LARGEST_SHARE) {
          // t³ p(t) is the variance that lies within a factor e of t.
          double far = height(density, fit.mean(), direction, unit * FAR) - top;
          boolean improper = near > -1 || far - near > Math.log(NEAR / FAR) - 0.05;
          return Optional.of(describe(model.coordinateName(i), improper));
        }
      }
    }
    return Optional.empty();
  }

  private static String describe(String name, boolean improper) {
    return improper
        ? "The posterior may be improper: its mass does not fall as %s runs off.".formatted(name)
            + " Give that parameter a proper prior."
        : "The tail of %s is far heavier than the approximation's,".formatted(name)
            + " so its sd and outer quantiles are too narrow. Try 'alea sample'.";
  }

  private static double height(
      LogDensity density, double[] from, double[] direction, double times) {
    double[] point = new double[from.length];
    Arrays.setAll(point, i -> from[i] + times * direction[i]);
    return density.value(point, new double[point.length]);
  }

  private static double[] column(InverseMetric covariance, int index) {
    int n = covariance.dimension();
    double[] values = covariance.values();
    if (covariance.form() == InverseMetric.Form.DENSE) {
      return Arrays.copyOfRange(values, index * n, (index + 1) * n);
    }
    double[] column = new double[n];
    column[index] = covariance.diagonal()[index];
    return column;
  }
}
