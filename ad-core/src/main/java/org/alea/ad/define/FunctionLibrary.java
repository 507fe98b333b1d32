package org.alea.ad.define;

import java.util.List;
import java.util.Set;
import org.alea.api.Plugin;
import org.alea.api.Registry;

/**
 * Functions by their Stan names. Operators are functions too ({@code add}, {@code logical_lt}), and
 * a distribution is its suffixed functions, {@code _lupdf} or {@code _lupmf} among them.
 */
public interface FunctionLibrary extends Plugin {
  @Override
  default String kind() {
    return "function-library";
  }

  /** The libraries of a run, each with the functions that it makes from the run's plugins. */
  static List<FunctionLibrary> all(Registry registry) {
    return registry.all(FunctionLibrary.class).stream().map(each -> each.within(registry)).toList();
  }

  /** This library as one run sees it. */
  default FunctionLibrary within(Registry registry) {
    return this;
  }

  /** Every overload of a name, or none. It loads as little as it can, and is safe for threads. */
  List<Overload> overloads(String name);

  /** Every name. This may be slow. */
  Set<String> names();
}
