package org.alea.advi.elbo;

import java.util.Arrays;
import java.util.Optional;
import org.alea.advi.family.Dense;
import org.alea.api.Approximation;
import org.alea.api.Objective;

/**
 * The coordinates that an optimizer sees, in which the ELBO's curvature is near 1. A family's own
 * offsets do for that only if it holds correlations. For any other, the location is turned and
 * stretched by the posterior's curvature.
 */
public final class Frame {
  /** Above this, a dense curvature costs more than it saves. */
  public static final int LARGEST_DENSE = 400;

  private final int n;
  private final double[] root;
  private final boolean whitened;

  private Frame(int n, double[] root, boolean whitened) {
    this.n = n;
    this.root = root;
    this.whitened = whitened;
  }

  /** The frame around a member. */
  public static Frame of(Approximation member, Target target) {
    int n = member.dimension();
    boolean correlated = member.parameters() >= n * (n + 3L) / 2;
    if (correlated || n > LARGEST_DENSE) {
      return new Frame(0, new double[0], correlated);
    }
    double[] offset = new double[member.parameters()];
    double[] noise = new double[n];
    double[] position = new double[n];
    double[] slope = new double[n];
    double[] full = new double[offset.length];
    Objective byShift =
        (shift, gradient) -> {
          System.arraycopy(shift, 0, offset, 0, n);
          member.transform(offset, noise, position);
          double value = target.sampled(position, 0, slope);
          Arrays.fill(full, 0);
          member.addGradient(offset, noise, slope, full);
          System.arraycopy(full, 0, gradient, 0, n);
          return value;
        };
    return inverseRoot(byShift, n, 1)
        .map(root -> new Frame(n, root, true))
        .orElseGet(() -> new Frame(0, new double[0], false));
  }

  /** R such that R R' inverts a function's curvature at zero, by central differences. */
  public static Optional<double[]> inverseRoot(Objective function, int n, double nudge) {
    double[] curvature = new double[n * n];
    double[] point = new double[n];
    double[] gradient = new double[n];
    for (int i = 0; i < n; i++) {
      for (int sign = -1; sign <= 1; sign += 2) {
        point[i] = sign * nudge;
        if (!Double.isFinite(function.value(point, gradient))) {
          return Optional.empty();
        }
        Dense.addScaled(-sign / (2 * nudge), gradient, 0, curvature, i * n, n);
      }
      point[i] = 0;
    }
    return Dense.inverseRoot(curvature, n);
  }

  /** Whether a small gradient in this frame means a small distance from the optimum. */
  public boolean whitened() {
    return whitened;
  }

  /** Writes the offset that is a multiple of a point of this frame. */
  public void toOffset(double[] point, double factor, double[] offset) {
    for (int i = 0; i < offset.length; i++) {
      offset[i] = factor * (i < n ? Dense.dot(root, i * n, point, n) : point[i]);
    }
  }

  /** Turns a gradient by the offset into a multiple of that by the point. */
  public void toPoint(double[] gradient, double factor) {
    double[] turned = new double[n];
    for (int i = 0; i < n; i++) {
      Dense.addScaled(gradient[i], root, i * n, turned, 0, n);
    }
    for (int i = 0; i < gradient.length; i++) {
      gradient[i] = factor * (i < n ? turned[i] : gradient[i]);
    }
  }
}
