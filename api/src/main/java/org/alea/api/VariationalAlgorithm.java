package org.alea.api;

import java.util.List;

/** Approximates a posterior by optimization. The host owns seeds, starts, minibatches and files. */
public interface VariationalAlgorithm extends Plugin {
  @Override
  default String kind() {
    return "variational";
  }

  /**
   * The other plugins that it may use under these options. Their options apply to the run too.
   *
   * @throws InputException if the options name one that is not installed
   */
  default List<Plugin> parts(Registry registry, Options options) {
    return List.of();
  }

  /**
   * Fits.
   *
   * @throws InferenceException if it finds no approximation at all
   */
  VariationalFit fit(VariationalSetup setup);
}
