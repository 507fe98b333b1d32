package org.alea.tck;

import java.util.List;
import org.alea.api.DataValue;
import org.alea.api.MultivariateKernel;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.FunctionChecks;
import org.alea.tck.checks.MultivariateChecks;

/** A pure density whose partials match its differences, and whose draws have a mean score of 0. */
public abstract class MultivariateContract extends PluginContract<MultivariateKernel> {
  /** For subclasses. */
  protected MultivariateContract() {}

  /** Sets of a valid outcome and parameters; by default some are searched for. */
  protected List<List<DataValue>> arguments() {
    return FunctionChecks.findArguments(FunctionChecks.of(plugin().configured(options())));
  }

  @Override
  final List<Check> checks() {
    return new MultivariateChecks(plugin().configured(options()), this::arguments).all();
  }
}
