package org.alea.host.variational;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.api.Model;
import org.alea.api.Variable;
import org.alea.host.summary.Summary;

/**
 * Finds a parameter whose variance comes from a handful of draws. Importance weights are judged on
 * the unconstrained scale, where a far tail that decides the sd on the user's scale has no weight.
 */
final class HeavyTails {
  private static final int DRAWS_FOR_EACH_OUTERMOST = 200;

  /** Student's t with 3 degrees of freedom has about this share in those draws. */
  private static final double LARGEST_SHARE = 0.3;

  private HeavyTails() {}

  /** A warning about the worst such column, if there is one. */
  static Optional<String> warning(Model model, Summary.Draws draws, int threads) {
    int outermost = draws.rows() / DRAWS_FOR_EACH_OUTERMOST;
    Set<String> parameters =
        model.variables().stream()
            .filter(variable -> variable.role() == Variable.Role.PARAMETER)
            .map(Variable::name)
            .collect(Collectors.toSet());
    int[] places =
        IntStream.range(0, draws.names().size())
            .filter(place -> parameters.contains(Summary.variableOf(draws.names().get(place))))
            .toArray();
    if (outermost < 2 || places.length == 0) {
      return Optional.empty();
    }
    double[] shares = new double[places.length];
    draws.visit(places, threads, (values, i) -> shares[i] = share(values, outermost));
    return IntStream.range(0, places.length)
        .filter(i -> shares[i] > LARGEST_SHARE)
        .boxed()
        .max(Comparator.comparingDouble(i -> shares[i]))
        .map(
            i ->
                String.format(
                    Locale.ROOT,
                    "%.0f%% of the variance of %s comes from %d draws: its tail is heavy, and may"
                        + " be heavier than the approximation reaches. Use its quantiles and not"
                        + " its mean and sd, or try 'alea sample'.",
                    100 * shares[i],
                    draws.names().get(places[i]),
                    outermost));
  }

  private static double share(double[] values, int outermost) {
    double mean = Arrays.stream(values).average().orElse(0);
    double[] squares = Arrays.stream(values).map(x -> (x - mean) * (x - mean)).sorted().toArray();
    return Arrays.stream(squares, squares.length - outermost, squares.length).sum()
        / Arrays.stream(squares).sum();
  }
}
