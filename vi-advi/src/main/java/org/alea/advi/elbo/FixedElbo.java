package org.alea.advi.elbo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.alea.advi.family.Dense;
import org.alea.api.Approximation;
import org.alea.api.Objective;

/**
 * The ELBO on draws that never change, which a deterministic optimizer can climb (Giordano, Ingram
 * and Broderick, 2024). It remembers the highest point that it has been asked about.
 */
public final class FixedElbo implements Objective {
  private final Integrand integrand;
  private final Frame frame;
  private final List<double[]> pairs;
  private final double[] offset;
  private double best = Double.NEGATIVE_INFINITY;
  private double slopeAtBest = Double.POSITIVE_INFINITY;

  /** The mean over these draws and their negatives. */
  public FixedElbo(Approximation base, Target target, Frame frame, double[][] draws) {
    this.integrand = new Integrand(base, target);
    this.frame = frame;
    this.pairs = new ArrayList<>(Arrays.asList(draws));
    this.offset = new double[base.parameters()];
  }

  /** Leaves out the pairs of which the model rejects a draw, and gives the share that is left. */
  public double dropRejected() {
    int before = pairs.size();
    Arrays.fill(offset, 0);
    pairs.removeIf(
        noise -> {
          double value = integrand.value(offset, noise, 0);
          Noise.mirror(noise);
          return !Double.isFinite(value + integrand.value(offset, noise, 0));
        });
    return (double) pairs.size() / before;
  }

  @Override
  public double value(double[] point, double[] gradient) {
    frame.toOffset(point, 1, offset);
    Arrays.fill(gradient, 0);
    double first = 0;
    double excess = 0;
    for (int k = 0; k < 2 * pairs.size(); k++) {
      double[] noise = pairs.get(k / 2);
      double value = integrand.add(offset, noise, 0, gradient);
      Noise.mirror(noise);
      if (!Double.isFinite(value)) {
        return Double.NEGATIVE_INFINITY;
      }
      // Summing differences keeps the digits that a large constant would take.
      first = k == 0 ? value : first;
      excess += value - first;
    }
    frame.toPoint(gradient, 0.5 / pairs.size());
    double elbo = first + excess / (2 * pairs.size());
    if (elbo >= best) {
      best = elbo;
      slopeAtBest = Math.sqrt(Dense.dot(gradient, 0, gradient, gradient.length));
    }
    return elbo;
  }

  /** The highest value so far. */
  public double best() {
    return best;
  }

  /** The length of the gradient there. */
  public double slopeAtBest() {
    return slopeAtBest;
  }
}
