package org.alea.api;

import java.util.Set;

/** Makes distributions by name for Java callers, who reach it through {@link Distribution#of}. */
public interface DistributionLibrary extends Plugin {
  @Override
  default String kind() {
    return "distribution-library";
  }

  /** The names that {@link #create} takes. */
  Set<String> names();

  /**
   * The distribution with these parameters.
   *
   * @throws InputException if the name, the number of parameters or one of their values is wrong
   */
  Distribution create(String name, double... parameters);
}
