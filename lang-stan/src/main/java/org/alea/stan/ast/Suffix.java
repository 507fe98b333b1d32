package org.alea.stan.ast;

import java.util.List;

/** What the ending of a function's name says of it. */
public final class Suffix {
  private static final List<String> CUMULATIVE = List.of("_cdf", "_lcdf", "_lccdf");

  private Suffix() {}

  /** The name under which a function is defined: {@code f_lupdf} is a call of {@code f_lpdf}. */
  public static String normalized(String name) {
    int length = name.length();
    return isUnnormalized(name) ? name.substring(0, length - 4) + name.substring(length - 3) : name;
  }

  public static boolean isUnnormalized(String name) {
    return name.endsWith("_lupdf") || name.endsWith("_lupmf");
  }

  public static boolean isDensity(String name) {
    return name.endsWith("_lpdf") || name.endsWith("_lpmf") || isUnnormalized(name);
  }

  /** Whether a call has a vertical bar after its first argument. */
  public static boolean isConditioned(String name) {
    return isDensity(name) || CUMULATIVE.stream().anyMatch(name::endsWith);
  }

  /** Whether a call draws random numbers or changes the target. */
  public static boolean hasEffect(String name) {
    return name.endsWith("_rng") || name.endsWith("_lp") || name.endsWith("_jacobian");
  }
}
