package org.alea.distributions.library;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.alea.ad.define.FunctionLibrary;
import org.alea.ad.define.Overload;

/** Stan's functions for each distribution in the {@link Catalog}. */
public final class UnivariateLibrary implements FunctionLibrary {
  /** For the service loader. */
  public UnivariateLibrary() {}

  @Override
  public String name() {
    return "univariate-distributions";
  }

  @Override
  public String description() {
    return "Densities, CDFs and generators of Stan's univariate distributions";
  }

  @Override
  public List<Overload> overloads(String name) {
    String stem = StanFunctions.stem(name);
    return Catalog.has(stem) ? StanFunctions.overloads(Catalog.get(stem), name) : List.of();
  }

  @Override
  public Set<String> names() {
    Set<String> names = new TreeSet<>();
    for (String distribution : Catalog.names()) {
      names.addAll(StanFunctions.names(Catalog.get(distribution)));
    }
    return names;
  }
}
