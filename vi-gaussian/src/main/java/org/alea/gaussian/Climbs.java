package org.alea.gaussian;

import org.alea.api.Ascent;
import org.alea.api.InputException;
import org.alea.api.Optimizer;
import org.alea.api.Options;
import org.alea.api.Registry;
import org.alea.api.VariationalSetup;

/** What both algorithms need of an optimizer. */
final class Climbs {
  private Climbs() {}

  static Optimizer optimizer(Registry registry) {
    return Optimizer.preferred(registry, false)
        .orElseThrow(() -> new InputException("no optimizer for exact gradients is installed"));
  }

  /** Starts a climb from the initial point of an attempt. */
  static Ascent start(VariationalSetup setup, int attempt) {
    if (setup.batchSize() > 0) {
      throw new InputException("option 'batch-size': this algorithm needs exact gradients");
    }
    return optimizer(setup.registry())
        .start(
            setup.logDensity(),
            setup.initialPoint(attempt),
            Options.none(),
            setup.streams().stream(attempt, "climb"));
  }
}
