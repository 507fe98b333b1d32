package org.alea.advi.elbo;

import java.util.Arrays;
import org.alea.advi.family.Dense;
import org.alea.api.Approximation;
import org.alea.api.Objective;

/**
 * The ELBO on fresh draws at each call. Each comes with its negative, on the same minibatch, and
 * the score is added (Roeder, Wu and Duvenaud, 2017), so the noise vanishes as the fit gets exact.
 */
public final class NoisyElbo implements Objective {
  private final Approximation base;
  private final Integrand integrand;
  private final Frame frame;
  private final Noise source;
  private final int pairs;
  private final double factor;
  private final double[] offset;
  private final double[] noise;
  private final double[] gradientSum;
  private double valueSum;
  private long calls;
  private long tallied;

  /**
   * The mean over so many pairs.
   *
   * @param factor shrinks the frame, and so any optimizer's steps
   */
  public NoisyElbo(
      Approximation base, Target target, Frame frame, Noise source, int pairs, double factor) {
    this.base = base;
    this.integrand = new Integrand(base, target);
    this.frame = frame;
    this.source = source;
    this.pairs = pairs;
    this.factor = factor;
    offset = new double[base.parameters()];
    noise = new double[base.dimension()];
    gradientSum = new double[base.parameters()];
  }

  @Override
  public boolean noisy() {
    return true;
  }

  @Override
  public double value(double[] point, double[] gradient) {
    return estimate(point, ++calls, gradient);
  }

  @Override
  public double estimate(double[] point, long batch, double[] gradient) {
    frame.toOffset(point, factor, offset);
    Arrays.fill(gradient, 0);
    double elbo = 0;
    for (int k = 0; k < 2 * pairs; k++) {
      if (k % 2 == 0) {
        source.next(noise);
      } else {
        Noise.mirror(noise);
      }
      elbo += integrand.add(offset, noise, batch, gradient) / (2 * pairs);
      base.addScore(offset, noise, gradient);
    }
    frame.toPoint(gradient, factor / (2 * pairs));
    if (Double.isFinite(elbo)) {
      tallied++;
      valueSum += elbo;
      Dense.addScaled(1 / factor, gradient, 0, gradientSum, 0, gradient.length);
    }
    return elbo;
  }

  /** Forgets the calls so far. */
  public void restartTally() {
    tallied = 0;
    valueSum = 0;
    Arrays.fill(gradientSum, 0);
  }

  /** The mean of the values since then. */
  public double meanValue() {
    return valueSum / tallied;
  }

  /** The root mean square of the elements of their mean gradient, without the factor. */
  public double meanSlope() {
    return Math.sqrt(Dense.dot(gradientSum, 0, gradientSum, offset.length) / offset.length)
        / tallied;
  }
}
