package org.alea.tck;

import java.util.List;
import org.alea.api.EnsembleSampler;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.EnsembleChecks;

/** Right answers on known targets, seeds and workers, cancellation, snapshot and restore. */
public abstract class EnsembleContract extends PluginContract<EnsembleSampler> {
  /** For subclasses. */
  protected EnsembleContract() {}

  @Override
  final List<Check> checks() {
    return new EnsembleChecks(plugin(), registry(), options()).all();
  }
}
