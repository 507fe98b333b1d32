package org.alea.host.sampling;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Sampler;

/** A chain that stays where it starts, so that only the generated quantities are drawn. */
final class FixedParameters implements Sampler, Chain {
  static final String NAME = "fixed_param";

  private final double[] position;

  FixedParameters(double... position) {
    this.position = position;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public boolean takesLearnedCoordinates() {
    return false;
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
    return new FixedParameters(start.clone());
  }

  @Override
  public Chain restore(ChainSetup setup, DataInput snapshot) throws IOException {
    double[] saved = new double[setup.model().dimension()];
    for (int i = 0; i < saved.length; i++) {
      saved[i] = snapshot.readDouble();
    }
    return new FixedParameters(saved);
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
  public boolean snapshot(DataOutput out) throws IOException {
    for (double coordinate : position) {
      out.writeDouble(coordinate);
    }
    return true;
  }
}
