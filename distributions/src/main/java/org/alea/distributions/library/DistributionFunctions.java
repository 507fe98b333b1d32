package org.alea.distributions.library;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.FunctionLibrary;
import org.alea.ad.define.Overload;
import org.alea.distributions.definition.Catalog;
import org.alea.distributions.diffusion.Wiener;
import org.alea.distributions.multivariate.Dirichlet;
import org.alea.distributions.multivariate.Elliptical;
import org.alea.distributions.multivariate.Lkj;
import org.alea.distributions.multivariate.Multinomial;
import org.alea.distributions.multivariate.Wishart;
import org.alea.distributions.regression.Categorical;
import org.alea.distributions.regression.GeneralizedLinear;
import org.alea.distributions.regression.Ordinal;
import org.alea.distributions.series.DynamicLinear;
import org.alea.distributions.series.HiddenMarkov;

/** Stan's functions for every built-in distribution. */
public final class DistributionFunctions implements FunctionLibrary {
  private static final Set<String> SUFFIXES = Set.of("_lpdf", "_lpmf", "_lupdf", "_lupmf", "_rng");

  /** For the service loader. */
  public DistributionFunctions() {}

  @Override
  public String name() {
    return "distributions";
  }

  @Override
  public String description() {
    return "Densities, CDFs and generators of Stan's distributions";
  }

  @Override
  public List<Overload> overloads(String name) {
    String stem = StanFunctions.stem(name);
    if (Catalog.has(stem)) {
      return StanFunctions.overloads(Catalog.get(stem), name);
    }
    boolean plausible =
        SUFFIXES.contains(name.substring(stem.length()))
            || name.startsWith("hmm_")
            || name.startsWith("wiener_");
    return plausible ? Families.ALL.overloads(name) : List.of();
  }

  @Override
  public Set<String> names() {
    Set<String> names = new TreeSet<>(Families.ALL.names());
    for (String distribution : Catalog.names()) {
      names.addAll(StanFunctions.names(Catalog.get(distribution)));
    }
    return names;
  }

  /** Whether a distribution of this name is built in. */
  static boolean defines(String distribution) {
    return Catalog.has(distribution)
        || !Families.ALL.overloads(distribution + "_lpdf").isEmpty()
        || !Families.ALL.overloads(distribution + "_lpmf").isEmpty();
  }

  /** The distributions that take containers whole. A program that has none loads none. */
  private static final class Families {
    static final Definitions ALL =
        new Definitions(
            List.of(
                GeneralizedLinear::define,
                Categorical::define,
                Dirichlet::define,
                Elliptical::define,
                Lkj::define,
                Ordinal::define,
                Multinomial::define,
                Wishart::define,
                HiddenMarkov::define,
                DynamicLinear::define,
                Wiener::define));
  }
}
