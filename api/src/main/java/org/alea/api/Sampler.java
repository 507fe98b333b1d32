package org.alea.api;

import java.io.DataInput;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * A Markov chain Monte Carlo algorithm. The host owns the loop, threads, seeds, initial values,
 * progress, cancellation and checkpoints.
 */
public interface Sampler extends Plugin {
  @Override
  default String kind() {
    return "sampler";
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
   * Starts a chain.
   *
   * @param position a point where the log density and its gradient are finite; the chain may keep
   *     it
   * @param random for this call only
   * @throws InferenceException if the chain can't start
   */
  Chain init(ChainSetup setup, double[] position, RandomGenerator random);

  /**
   * Rebuilds a chain from what {@link Chain#snapshot} wrote, given an equal setup. It must go on
   * with the same draws, bit for bit, as the chain that was never stopped.
   */
  default Chain restore(ChainSetup setup, DataInput snapshot) throws IOException {
    throw new InputException("the sampler '" + name() + "' can't resume a run");
  }

  /**
   * Whether the host may give it the model in the coordinates of a {@link Reparameterization}. It
   * then calls {@link #init} again in warm-up when they change, for the warm-up that is left.
   */
  default boolean takesLearnedCoordinates() {
    return true;
  }

  /**
   * The names of what {@link Chain#statistics} writes, each ending in {@code __}. They follow
   * {@code lp__} in the CSV file. Diagnostics read {@code divergent__}, {@code treedepth__} and
   * {@code energy__} where they exist.
   */
  default List<String> statistics() {
    return List.of();
  }

  /**
   * Settings for the CSV file's header under CmdStan's names, such as {@code algorithm}, {@code
   * max_depth} and {@code delta}. Diagnostics read {@code max_depth}.
   */
  default Map<String, String> csvSettings(Options options) {
    return Map.of();
  }
}
