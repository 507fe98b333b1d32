package org.alea.advi;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.alea.api.Expectation;
import org.alea.api.InputException;
import org.alea.api.Optimizer;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.VariationalFamily;
import org.alea.api.VariationalSetup;

/**
 * Chooses the plugins that a fit is composed of: by name, or else by their own ranks.
 *
 * @param registry what is installed
 * @param options what the user gave
 */
record Parts(Registry registry, Options options) {
  /** Above this, the memory and the gradients of fixed draws cost more than noise does. */
  private static final int LARGEST_DETERMINISTIC = 10_000;

  /** Every plugin that a fit might use, whatever its model. */
  List<Plugin> possible() {
    Set<Plugin> parts = new LinkedHashSet<>();
    parts.addAll(List.of(family(1), family(Integer.MAX_VALUE), expectation()));
    parts.addAll(List.of(optimizer(false), optimizer(true)));
    return List.copyOf(parts);
  }

  VariationalFamily family(int dimension) {
    return choose(VariationalFamily.class, AdviOptions.FAMILY, family -> family.rank(dimension));
  }

  Expectation expectation() {
    return choose(Expectation.class, AdviOptions.EXPECTATION, Expectation::rank);
  }

  Optimizer optimizer(VariationalSetup setup) {
    boolean noisy = setup.batchSize() > 0 || AdviOptions.isOriginal(options);
    Optimizer chosen = optimizer(noisy || setup.model().dimension() > LARGEST_DETERMINISTIC);
    if (noisy && !chosen.stochastic()) {
      throw new InputException(
          "'%s' needs exact gradients; with %s choose a stochastic --optimizer"
              .formatted(
                  chosen.name(), setup.batchSize() > 0 ? "--batch-size" : "--schedule original"));
    }
    Optimizer other = optimizer(!chosen.stochastic());
    for (Option<?> option : other.options()) {
      if (options.has(option)
          && chosen.options().stream().noneMatch(own -> own.name().equals(option.name()))) {
        throw new InputException(
            "option '%s' belongs to '%s', and this fit would use '%s'; add --optimizer %2$s"
                .formatted(option.name(), other.name(), chosen.name()));
      }
    }
    return chosen;
  }

  private Optimizer optimizer(boolean stochastic) {
    return choose(
        Optimizer.class,
        AdviOptions.OPTIMIZER,
        optimizer -> optimizer.stochastic() == stochastic ? optimizer.rank() : Integer.MIN_VALUE);
  }

  private <T extends Plugin> T choose(Class<T> type, Option<String> option, ToIntFunction<T> rank) {
    String name = options.get(option);
    if (!name.equals(option.defaultValue())) {
      return registry.require(type, name);
    }
    return registry.all(type).stream()
        .max(Comparator.comparingInt(rank))
        .orElseThrow(() -> new InputException("no " + option.name() + " is installed"));
  }
}
