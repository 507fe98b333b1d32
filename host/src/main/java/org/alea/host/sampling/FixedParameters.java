package org.alea.host.sampling;

import java.io.DataInput;
import java.io.DataOutput;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Sampler;

/** The chain of a model without parameters, whose draws are its generated quantities. */
final class FixedParameters implements Sampler, Chain {
  private final double[] position = {};

  @Override
  public String name() {
    return "fixed_param";
  }

  @Override
  public List<String> statistics() {
    return List.of("accept_stat__");
  }

  @Override
  public void statistics(double[] values) {
    values[0] = 0;
  }

  @Override
  public Chain init(ChainSetup setup, double[] start, RandomGenerator random) {
    return this;
  }

  @Override
  public Chain restore(ChainSetup setup, DataInput snapshot) {
    return this;
  }

  @Override
  public void step(long iteration, RandomGenerator random) {}

  @Override
  public double[] position() {
    return position;
  }

  @Override
  public double logDensity() {
    return 0;
  }

  @Override
  public boolean snapshot(DataOutput out) {
    return true;
  }
}
