package org.alea.advi.elbo;

import org.alea.api.Approximation;

/** log p - log q at one draw of noise, for the members around an approximation. */
public final class Integrand {
  private final Approximation base;
  private final Target target;
  private final double[] position;
  private final double[] slope;

  /** The members around {@code base}. */
  public Integrand(Approximation base, Target target) {
    this.base = base;
    this.target = target;
    position = new double[base.dimension()];
    slope = new double[base.dimension()];
  }

  /** The value; negative infinity where the model rejects the draw. */
  public double value(double[] offset, double[] noise, long batch) {
    double logDeterminant = base.transform(offset, noise, position);
    double value = target.estimate(position, batch, slope) + logDeterminant;
    return Double.isFinite(value) ? value - Noise.logDensity(noise) : Double.NEGATIVE_INFINITY;
  }

  /** The value, adding its gradient by the offset where it is finite. */
  public double add(double[] offset, double[] noise, long batch, double[] gradient) {
    double value = value(offset, noise, batch);
    if (Double.isFinite(value)) {
      base.addGradient(offset, noise, slope, gradient);
    }
    return value;
  }
}
