package org.alea.distributions.definition;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The built-in univariate distributions. The class for {@code student_t} is {@code
 * StudentTDistribution}; it is found by that name, so that a program loads only those it uses.
 */
public final class Catalog {
  private static final Set<String> CONTINUOUS =
      Set.of(
          "beta",
          "beta_proportion",
          "cauchy",
          "chi_square",
          "double_exponential",
          "exp_mod_normal",
          "exponential",
          "frechet",
          "gamma",
          "gumbel",
          "inv_chi_square",
          "inv_gamma",
          "logistic",
          "loglogistic",
          "lognormal",
          "normal",
          "pareto",
          "pareto_type_2",
          "rayleigh",
          "scaled_inv_chi_square",
          "skew_double_exponential",
          "skew_normal",
          "std_normal",
          "student_t",
          "uniform",
          "von_mises",
          "weibull");

  private static final Set<String> DISCRETE =
      Set.of(
          "bernoulli",
          "bernoulli_logit",
          "beta_binomial",
          "beta_neg_binomial",
          "binomial",
          "binomial_logit",
          "discrete_range",
          "hypergeometric",
          "neg_binomial",
          "neg_binomial_2",
          "neg_binomial_2_log",
          "poisson",
          "poisson_log",
          "yule_simon");

  private static final Map<String, Univariate> LOADED = new ConcurrentHashMap<>();

  private Catalog() {}

  public static SortedSet<String> names() {
    SortedSet<String> names = new TreeSet<>(CONTINUOUS);
    names.addAll(DISCRETE);
    return Collections.unmodifiableSortedSet(names);
  }

  public static boolean has(String name) {
    return CONTINUOUS.contains(name) || DISCRETE.contains(name);
  }

  /** The distribution of a name that the catalog has. */
  public static Univariate get(String name) {
    return LOADED.computeIfAbsent(name, Catalog::load);
  }

  private static Univariate load(String name) {
    StringBuilder type = new StringBuilder("org.alea.distributions.");
    type.append(DISCRETE.contains(name) ? "discrete." : "continuous.");
    for (String word : name.split("_", -1)) {
      type.append(Character.toUpperCase(word.charAt(0))).append(word, 1, word.length());
    }
    try {
      Class<?> found = Class.forName(type.append("Distribution").toString());
      return found.asSubclass(Univariate.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("no definition for the distribution " + name, e);
    }
  }
}
