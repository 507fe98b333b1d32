package org.alea.tck;

import java.util.List;
import org.alea.api.DataValue;
import org.alea.api.FunctionKernel;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.FunctionChecks;

/** A pure function whose derivative matches its differences. */
public abstract class FunctionContract extends PluginContract<FunctionKernel> {
  /** For subclasses. */
  protected FunctionContract() {}

  /** Sets of valid arguments; by default some are searched for. */
  protected List<List<DataValue>> arguments() {
    return FunctionChecks.findArguments(plugin().configured(options()));
  }

  @Override
  final List<Check> checks() {
    return new FunctionChecks(plugin().configured(options()), this::arguments).all();
  }
}
