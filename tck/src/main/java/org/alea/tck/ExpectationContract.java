package org.alea.tck;

import java.util.List;
import org.alea.api.Expectation;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.ExpectationChecks;

/** Uniform points, unbiased estimates with honest errors, seeds and cancellation. */
public abstract class ExpectationContract extends PluginContract<Expectation> {
  /** For subclasses. */
  protected ExpectationContract() {}

  @Override
  final List<Check> checks() {
    return new ExpectationChecks(plugin(), options()).all();
  }
}
