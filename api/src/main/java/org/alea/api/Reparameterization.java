package org.alea.api;

import java.util.List;
import java.util.Optional;

/**
 * A capability of a {@link Model}: other coordinates, in which its posterior may be easier to
 * explore. The host learns them in warm-up and gives algorithms the model in them, so an algorithm
 * never needs this interface. Each is a bijection, so the posterior stays the same.
 */
public interface Reparameterization {
  /** One system of coordinates, of the model's dimension. Immutable and shared. */
  interface Coordinates {
    /** What {@link #restore} takes. Nobody may change the array. */
    double[] state();

    /** As {@link Model#operationsPerGradient()}, for what the mapping adds. */
    long operations();

    /** Whether other draws could give other coordinates. */
    boolean dependsOnDraws();

    /** Whether a coordinate differs from the model's own. */
    boolean changes(int coordinate);

    /** Opens a mapping for one thread at a time. */
    Mapping open();
  }

  /** Converts points and gradients. The caller owns the arrays, which must be distinct. */
  interface Mapping {
    /** Writes the model's position for a point, and returns the log Jacobian of that map. */
    double toModel(double[] point, double[] position);

    /**
     * Writes the gradient by the point of the latest {@link #toModel}. Call it at most once.
     *
     * @param gradient of a function of the position
     * @param jacobian whether to add the gradient of the log Jacobian
     */
    void pullBack(double[] gradient, boolean jacobian, double[] pointGradient);

    /** The inverse of {@link #toModel}. */
    void fromModel(double[] position, double[] point);
  }

  /** What is transformed, in a sentence. */
  String description();

  /**
   * Fits coordinates in which the changed ones are about standard normal, given the others.
   *
   * @param positions draws from the posterior; or one point, around which to expand the density
   * @return at least one candidate, the one to try first in front, in the same order on every call
   */
  List<Coordinates> fit(List<double[]> positions);

  /** The coordinates with a state, unless it is of another model or other data. */
  Optional<Coordinates> restore(double[] state);
}
