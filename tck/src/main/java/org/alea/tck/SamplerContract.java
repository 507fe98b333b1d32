package org.alea.tck;

import java.util.List;
import org.alea.api.Sampler;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.SamplerChecks;

/** Right answers on known targets, seeds, rejected points, cancellation, snapshot and restore. */
public abstract class SamplerContract extends PluginContract<Sampler> {
  /** For subclasses. */
  protected SamplerContract() {}

  @Override
  final List<Check> checks() {
    return new SamplerChecks(plugin(), registry(), options()).all();
  }
}
