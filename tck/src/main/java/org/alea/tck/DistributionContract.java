package org.alea.tck;

import java.util.List;
import org.alea.api.DistributionKernel;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.DistributionChecks;

/** A density that adds up to one, with the partials and the generator that belong to it. */
public abstract class DistributionContract extends PluginContract<DistributionKernel> {
  /** For subclasses. */
  protected DistributionContract() {}

  /** Valid parameters to test at. By default, the first few that it accepts of a fixed grid. */
  protected List<double[]> parameters() {
    return DistributionChecks.findParameters(plugin().configured(options()));
  }

  @Override
  final List<Check> checks() {
    return new DistributionChecks(plugin().configured(options()), this::parameters).all();
  }
}
