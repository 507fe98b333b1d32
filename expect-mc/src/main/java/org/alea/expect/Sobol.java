package org.alea.expect;

import java.util.random.RandomGenerator;
import org.alea.api.Expectation;
import org.alea.api.Options;

/**
 * Scrambled Sobol points. On a smooth function the error falls faster than one over their number,
 * and most of all at powers of two. Coordinates after the first 1,000 are independent uniforms, so
 * an estimate stays unbiased in any dimension.
 */
public final class Sobol implements Expectation {
  /** Creates the plugin. */
  public Sobol() {}

  @Override
  public String name() {
    return "sobol";
  }

  @Override
  public String description() {
    return "Scrambled Sobol points; Monte Carlo in coordinates after the first 1,000";
  }

  @Override
  public int rank() {
    return 1;
  }

  @Override
  public Points points(int dimension, Options options, RandomGenerator random) {
    return new SobolPoints(dimension, random);
  }
}
