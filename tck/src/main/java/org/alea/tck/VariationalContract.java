package org.alea.tck;

import java.util.List;
import org.alea.api.VariationalAlgorithm;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.VariationalChecks;

/** Right answers or stated doubts on known targets, seeds and cancellation. */
public abstract class VariationalContract extends PluginContract<VariationalAlgorithm> {
  /** For subclasses. */
  protected VariationalContract() {}

  @Override
  final List<Check> checks() {
    return new VariationalChecks(plugin(), registry(), options()).all();
  }
}
