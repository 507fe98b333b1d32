package org.alea.api;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Independent random streams, each a function of (seed, chain, iteration, purpose). Nothing carries
 * over between iterations, so a checkpoint needs no generator's state.
 *
 * @param seed the run's seed
 * @param chain counted from 1; 0 for work that belongs to no chain
 */
public record RandomStreams(long seed, int chain) {
  /**
   * A fresh generator, made in nanoseconds. The same arguments give the same numbers.
   *
   * @param purpose any word that keeps this use apart from others in the same iteration
   */
  public RandomGenerator stream(long iteration, String purpose) {
    long key = mix(mix(mix(mix(seed) + chain) + iteration) + purpose.hashCode());
    // Splitting also derives the stride from the key, so streams are not stretches of one cycle.
    return new SplittableRandom(key).split();
  }

  /** One output of SplitMix64 (Steele, Lea and Flood, 2014). */
  private static long mix(long state) {
    long z = state + 0x9e3779b97f4a7c15L;
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
