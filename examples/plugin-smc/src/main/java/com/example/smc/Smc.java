package com.example.smc;

import java.io.DataInput;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Ensemble;
import org.alea.api.EnsembleSampler;
import org.alea.api.Option;

/** Sequential Monte Carlo with adaptive tempering (Del Moral, Doucet and Jasra, 2006). */
public final class Smc implements EnsembleSampler {
  static final Option<Integer> PARTICLES =
      Option.integer("particles", 4000, "Number of particles").atLeast(2);

  static final Option<Integer> MOVES =
      Option.integer("moves", 20, "Metropolis moves of each particle at each temperature")
          .atLeast(1);

  /** For the service loader. */
  public Smc() {}

  @Override
  public String name() {
    return "smc";
  }

  @Override
  public String description() {
    return "Sequential Monte Carlo, which also gives the log evidence";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(PARTICLES, MOVES);
  }

  @Override
  public List<String> figureNames() {
    return List.of("log_evidence");
  }

  @Override
  public boolean isWeighted() {
    return true;
  }

  @Override
  public Ensemble init(Setup setup, RandomGenerator random) {
    return new Particles(setup).drawFromPrior(random);
  }

  @Override
  public Ensemble restore(Setup setup, DataInput snapshot) throws IOException {
    return new Particles(setup).read(snapshot);
  }
}
