package org.alea.tck;

import java.util.List;
import org.alea.api.Optimizer;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.OptimizerChecks;

/** Known maxima, rejected points, noise, seeds and cancellation. */
public abstract class OptimizerContract extends PluginContract<Optimizer> {
  /** For subclasses. */
  protected OptimizerContract() {}

  @Override
  final List<Check> checks() {
    return new OptimizerChecks(plugin(), options()).all();
  }
}
