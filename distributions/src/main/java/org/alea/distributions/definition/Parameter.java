package org.alea.distributions.definition;

/**
 * One argument of a distribution.
 *
 * @param role what messages call it, such as {@code scale}
 */
public record Parameter(String role, Domain domain) {
  public static final Parameter LOCATION = new Parameter("location", Domain.FINITE);
  public static final Parameter SCALE = new Parameter("scale", Domain.POSITIVE_FINITE);
  public static final Parameter SHAPE = positive("shape");
  public static final Parameter DEGREES = positive("degrees of freedom");
  public static final Parameter TRIALS = new Parameter("number of trials", Domain.COUNT);
  public static final Parameter PROBABILITY = new Parameter("probability", Domain.UNIT_INTERVAL);

  /** A parameter that is positive and finite. */
  public static Parameter positive(String role) {
    return new Parameter(role, Domain.POSITIVE_FINITE);
  }
}
