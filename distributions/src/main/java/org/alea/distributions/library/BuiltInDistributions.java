package org.alea.distributions.library;

import java.util.Set;
import org.alea.api.Distribution;
import org.alea.api.DistributionLibrary;
import org.alea.api.InputException;
import org.alea.distributions.definition.Catalog;

/** Each distribution of the {@link Catalog}, for Java callers. */
public final class BuiltInDistributions implements DistributionLibrary {
  /** For the service loader. */
  public BuiltInDistributions() {}

  @Override
  public String name() {
    return "built-in";
  }

  @Override
  public String description() {
    return "Stan's univariate distributions, for Java callers";
  }

  @Override
  public Set<String> names() {
    return Catalog.names();
  }

  @Override
  public Distribution create(String name, double... parameters) {
    if (!Catalog.has(name)) {
      throw new InputException("no built-in distribution is named '" + name + "'");
    }
    return new FixedDistribution(Catalog.get(name), parameters);
  }
}
