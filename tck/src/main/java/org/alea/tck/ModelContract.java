package org.alea.tck;

import java.util.List;
import org.alea.api.Data;
import org.alea.api.ModelProvider;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.ModelChecks;

/** A gradient that belongs to the density, evaluators that share nothing, and seeded outputs. */
public abstract class ModelContract extends PluginContract<ModelProvider> {
  /** For subclasses. */
  protected ModelContract() {}

  /** Data that the model accepts. */
  protected abstract Data data();

  @Override
  final List<Check> checks() {
    return new ModelChecks(plugin(), data(), registry(), options()).all();
  }
}
