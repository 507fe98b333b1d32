package org.alea.tempering;

import java.io.DataInput;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.Sampler;

/** Non-reversible parallel tempering (Syed, Bouchard-Côté, Deligiannidis and Doucet, 2022). */
public final class Tempering implements Sampler {
  static final Option<String> EXPLORER =
      Option.text("explorer", "nuts", "The sampler that moves at each temperature");

  static final Option<Integer> TEMPERATURES =
      Option.integer("temperatures", 0, "Rungs of the ladder; 0 lets warm-up choose")
          .atLeast(0)
          .atMost(1000);

  static final Option<String> REFERENCE =
      Option.choice(
          "reference",
          List.of("auto", "prior", "fitted"),
          "The ladder's far end; 'auto' takes the prior where it can be drawn from");

  /** The explorer's at the posterior, where it has them, and else 0. */
  static final List<String> STATISTICS = List.of("accept_stat__", "n_leapfrog__", "divergent__");

  /** Creates the plugin. */
  public Tempering() {}

  @Override
  public String name() {
    return "tempering";
  }

  @Override
  public String description() {
    return "Parallel tempering, for a posterior with several modes";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(EXPLORER, TEMPERATURES, REFERENCE);
  }

  @Override
  public List<Plugin> parts(Registry registry, Options options) {
    return List.of(explorer(registry, options));
  }

  static Sampler explorer(Registry registry, Options options) {
    Sampler explorer = registry.require(Sampler.class, options.get(EXPLORER));
    if (explorer instanceof Tempering) {
      throw new InputException("option 'explorer': expected another sampler than tempering");
    }
    return explorer;
  }

  @Override
  public List<String> figureNames() {
    return List.of("barrier", "log_evidence", "round_trips", "temperatures");
  }

  /** Coordinates that suit the posterior don't suit the rest of the ladder. */
  @Override
  public boolean takesLearnedCoordinates() {
    return false;
  }

  @Override
  public List<String> statistics() {
    return STATISTICS;
  }

  @Override
  public Chain init(ChainSetup setup, double[] position, RandomGenerator random) {
    return TemperedChain.start(setup, position, random);
  }

  @Override
  public Chain restore(ChainSetup setup, DataInput snapshot) throws IOException {
    return TemperedChain.restore(setup, snapshot);
  }
}
