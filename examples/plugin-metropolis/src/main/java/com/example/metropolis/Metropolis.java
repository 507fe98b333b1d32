package com.example.metropolis;

import java.io.DataInput;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Option;
import org.alea.api.Sampler;

/** The plugin: a name, options, and a way to start a chain. */
public final class Metropolis implements Sampler {
  static final Option<Double> ACCEPTANCE =
      Option.real("acceptance", 0.3, "the acceptance rate that warm-up aims at").above(0).below(1);

  static final Option<Integer> PROPOSALS =
      Option.integer("proposals", 10, "proposals for each draw").atLeast(1);

  /** Made by the host. */
  public Metropolis() {}

  @Override
  public String name() {
    return "metropolis";
  }

  @Override
  public String description() {
    return "Adaptive random-walk Metropolis";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(ACCEPTANCE, PROPOSALS);
  }

  @Override
  public List<String> statistics() {
    return List.of("accept_stat__");
  }

  @Override
  public Chain init(ChainSetup setup, double[] position, RandomGenerator random) {
    return new MetropolisChain(setup, position, new Proposal(position.length));
  }

  @Override
  public Chain restore(ChainSetup setup, DataInput snapshot) throws IOException {
    double[] position = new double[setup.model().dimension()];
    Proposal.read(snapshot, position);
    Proposal proposal = new Proposal(position.length);
    proposal.restore(snapshot);
    return new MetropolisChain(setup, position, proposal);
  }
}
