package org.alea.api;

import java.io.DataInput;
import java.io.IOException;
import java.util.random.RandomGenerator;

/**
 * A sampler that moves several chains, or weighted particles, together. The host still owns the
 * loop, threads, seeds, initial values, progress, cancellation and checkpoints.
 */
public interface EnsembleSampler extends Sampler {
  /** What an ensemble is given. The host implements it, and may add methods. */
  interface Setup {
    /** The model. Whatever evaluates it is counted, and throws once the run is cancelled. */
    Model model();

    /** The chains that the host writes: for an ensemble of chains, its first members. */
    int chains();

    /** How many of the first steps are warm-up; 0 for particles. */
    int warmup();

    /** The values of the options. */
    Options options();

    /** The other plugins. */
    Registry registry();

    /** A new array with a point of finite density, which differs between members from 0 on. */
    double[] initialPoint(int member);

    /** How many workers {@link #forEach} has. Open one evaluator for each. */
    int workers();

    /**
     * Runs a task for each of some members, on the host's threads, and waits for them.
     *
     * @param random gives the seed of each member's own generator
     */
    void forEach(int members, RandomGenerator random, Task task);
  }

  /** Work on one member, whose result must not depend on the worker. */
  @FunctionalInterface
  interface Task {
    /** Does the work, with the member's own generator. No two tasks share a worker at once. */
    void run(int member, int worker, RandomGenerator random);
  }

  /**
   * Whether its members are weighted particles. The host then steps until {@link
   * Ensemble#isFinished}, and resamples the draws from them. Otherwise each step after warm-up
   * gives one draw of each chain.
   */
  default boolean isWeighted() {
    return false;
  }

  /**
   * Starts an ensemble.
   *
   * @param random for this call only
   */
  Ensemble init(Setup setup, RandomGenerator random);

  /** Rebuilds one from what {@link Ensemble#snapshot} wrote, to go on bit for bit. */
  default Ensemble restore(Setup setup, DataInput snapshot) throws IOException {
    throw new InputException("the sampler '" + name() + "' can't resume a run");
  }

  @Override
  default boolean takesLearnedCoordinates() {
    return !isWeighted();
  }

  @Override
  default Chain init(ChainSetup setup, double[] position, RandomGenerator random) {
    throw new InputException("the sampler '" + name() + "' can't run one chain by itself");
  }
}
