package org.alea.sgd;

/** Turns gradients into steps, for one climb. */
@FunctionalInterface
interface Rule {
  /**
   * Replaces a gradient by the step at a learning rate of 1.
   *
   * @param iteration from 1
   */
  void apply(long iteration, double[] gradient);
}
