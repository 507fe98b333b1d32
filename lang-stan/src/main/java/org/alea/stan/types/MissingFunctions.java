package org.alea.stan.types;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.stan.ast.Suffix;
import org.jspecify.annotations.Nullable;

/** Says why a name cannot be called: it is not supported, it was removed, or it is unknown. */
final class MissingFunctions {
  private static final Set<String> COMPLEX =
      Set.of(
          "to_complex",
          "get_real",
          "get_imag",
          "conj",
          "polar",
          "proj",
          "arg",
          "norm",
          "fft",
          "fft2",
          "inv_fft",
          "inv_fft2",
          "eigenvalues",
          "eigenvectors",
          "eigendecompose",
          "complex_schur_decompose",
          "complex_schur_decompose_t",
          "complex_schur_decompose_u");

  private static final Map<String, String> REMOVED =
      Map.of(
          "increment_log_prob", "target += ...",
          "get_lp", "target()",
          "if_else", "the operator condition ? a : b",
          "multiply_log", "lmultiply",
          "binomial_coefficient_log", "lchoose",
          "cov_exp_quad", "gp_exp_quad_cov",
          "fabs", "abs");

  private MissingFunctions() {}

  /** Why a function of Stan's is refused, or null if it is not one of those. */
  static @Nullable String unsupported(String name) {
    String family;
    if (COMPLEX.contains(name)) {
      family = "complex numbers";

    } else if (name.equals("dae") || name.equals("dae_tol")) {
      family = "differential-algebraic equations";
    } else if (name.equals("ode_adjoint_tol_ctl")) {
      family = "the adjoint solver; ode_bdf_tol and ode_adams_tol solve the same systems";
    } else if (name.startsWith("laplace_marginal")
        || name.startsWith("laplace_latent")
        || name.equals("generate_laplace_options")) {
      family = "the embedded Laplace approximation";
    } else {
      return null;
    }
    return name + " is valid Stan, but not supported (" + family + ")";
  }

  static String function(String name, Collection<String> known) {
    String unsupported = unsupported(name);
    if (unsupported != null) {
      return unsupported;
    }
    String replacement = replacement(name, known);
    if (replacement != null) {
      return name + " was removed in Stan 2.33; use " + replacement;
    }
    String unknown = "unknown function \"" + name + "\"";
    int cut = name.lastIndexOf('_');
    String family =
        Suffix.isConditioned(name) || name.endsWith("_rng") ? name.substring(0, cut) : name;
    List<String> members =
        List.of("_lpdf", "_lpmf", "_cdf", "_lcdf", "_lccdf", "_rng").stream()
            .map(suffix -> family + suffix)
            .filter(known::contains)
            .toList();
    return members.isEmpty()
        ? unknown + Suggestions.suggestion(name, known)
        : unknown + "; the distribution " + family + " has " + String.join(", ", members);
  }

  static String distribution(String name, Collection<String> known) {
    String unsupported = unsupported(name + "_lpdf");
    if (unsupported != null) {
      return unsupported.replace(name + "_lpdf", name);
    }
    if (known.contains(name + "_log")) {
      return "distributions named with _log were removed in Stan 2.33; rename %s_log to %s_lpdf or %s_lpmf"
          .formatted(name, name, name);
    }
    List<String> families =
        known.stream()
            .filter(Suffix::isDensity)
            .map(density -> density.substring(0, density.lastIndexOf('_')))
            .toList();
    return "unknown distribution \"" + name + "\"" + Suggestions.suggestion(name, families);
  }

  private static @Nullable String replacement(String name, Collection<String> known) {
    if (!name.endsWith("_log")) {
      return REMOVED.get(name);
    }
    for (String modern :
        List.of(
            name.replaceFirst("_ccdf_log$", "_lccdf"),
            name.replaceFirst("_cdf_log$", "_lcdf"),
            name.replaceFirst("_log$", "_lpdf"),
            name.replaceFirst("_log$", "_lpmf"))) {
      if (known.contains(modern)) {
        return modern + "(y | ...)";
      }
    }
    return REMOVED.get(name);
  }
}
