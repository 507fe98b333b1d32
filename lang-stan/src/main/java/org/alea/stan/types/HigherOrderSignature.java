package org.alea.stan.types;

import static org.alea.stan.ast.BaseType.INT;
import static org.alea.stan.ast.BaseType.REAL;
import static org.alea.stan.ast.BaseType.VECTOR;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.alea.stan.ast.UnsizedType;

/**
 * The signature of a function whose first argument is a user's function, the callback.
 *
 * @param arguments what follows the callback's name in a call
 * @param controls arguments after those, of which a call has all or none
 * @param variadic whether any further arguments are handed on to further callback parameters
 */
record HigherOrderSignature(
    List<Typed> callbackParameters,
    UnsizedType callbackResult,
    List<Typed> arguments,
    List<Typed> controls,
    boolean variadic,
    UnsizedType result) {

  private static final Typed ANY_REAL = new Typed(REAL, false);
  private static final Typed ANY_REALS = new Typed(REAL.inArray(1), false);
  private static final Typed ANY_VECTOR = new Typed(VECTOR, false);
  private static final Typed DATA_REAL = new Typed(REAL, true);
  private static final Typed DATA_REALS = new Typed(REAL.inArray(1), true);
  private static final Typed INTEGER = new Typed(INT, true);
  private static final Typed INTEGERS = new Typed(INT.inArray(1), true);
  private static final List<Typed> TOLERANCES = List.of(DATA_REAL, DATA_REAL, INTEGER);
  private static final List<Typed> OLD_TOLERANCES = List.of(DATA_REAL, DATA_REAL, DATA_REAL);

  /** Every signature but that of reduce_sum, which depends on the array that it slices. */
  static final Map<String, HigherOrderSignature> BY_NAME = table();

  /** The signature of reduce_sum for an array of type {@code sliced}. */
  static HigherOrderSignature reduceSum(Typed sliced) {
    return variadic(List.of(sliced, INTEGER, INTEGER), REAL, List.of(sliced, INTEGER), REAL);
  }

  private static Map<String, HigherOrderSignature> table() {
    Map<String, HigherOrderSignature> table = new HashMap<>();
    List<Typed> span = List.of(ANY_VECTOR, ANY_REAL, ANY_REALS);
    HigherOrderSignature ode =
        variadic(List.of(ANY_REAL, ANY_VECTOR), VECTOR, span, VECTOR.inArray(1));
    for (String name : List.of("ode_rk45", "ode_ckrk", "ode_adams", "ode_bdf")) {
      table.put(name, ode);
      table.put(name + "_tol", ode.withTolerances());
    }
    HigherOrderSignature root = variadic(List.of(ANY_VECTOR), VECTOR, List.of(ANY_VECTOR), VECTOR);
    for (String name : List.of("solve_newton", "solve_powell")) {
      table.put(name, root);
      table.put(name + "_tol", root.withTolerances());
    }
    table.put("integrate_ode", oldOde(List.of()));
    for (String method : List.of("rk45", "adams", "bdf")) {
      table.put("integrate_ode_" + method, oldOde(OLD_TOLERANCES));
    }
    List<Typed> system = withData(ANY_VECTOR, ANY_VECTOR);
    for (String name : List.of("algebra_solver", "algebra_solver_newton")) {
      table.put(
          name, new HigherOrderSignature(system, VECTOR, system, OLD_TOLERANCES, false, VECTOR));
    }
    List<Typed> integral = withData(ANY_REAL, ANY_REAL, ANY_REALS);
    table.put(
        "integrate_1d",
        new HigherOrderSignature(integral, REAL, integral, List.of(DATA_REAL), false, REAL));
    List<Typed> jobs =
        List.of(
            ANY_VECTOR,
            new Typed(VECTOR.inArray(1), false),
            new Typed(REAL.inArray(2), true),
            new Typed(INT.inArray(2), true));
    table.put("map_rect", new HigherOrderSignature(system, VECTOR, jobs, List.of(), false, VECTOR));
    return Map.copyOf(table);
  }

  private static HigherOrderSignature variadic(
      List<Typed> parameters, UnsizedType returned, List<Typed> arguments, UnsizedType result) {
    return new HigherOrderSignature(parameters, returned, arguments, List.of(), true, result);
  }

  private HigherOrderSignature withTolerances() {
    List<Typed> longer = Stream.concat(arguments.stream(), TOLERANCES.stream()).toList();
    return variadic(callbackParameters, callbackResult, longer, result);
  }

  private static HigherOrderSignature oldOde(List<Typed> controls) {
    return new HigherOrderSignature(
        withData(ANY_REAL, ANY_REALS, ANY_REALS),
        REAL.inArray(1),
        withData(ANY_REALS, ANY_REAL, ANY_REALS, ANY_REALS),
        controls,
        false,
        REAL.inArray(2));
  }

  /** The older functions end their lists with an array of real data and one of integers. */
  private static List<Typed> withData(Typed... leading) {
    return Stream.concat(Stream.of(leading), Stream.of(DATA_REALS, INTEGERS)).toList();
  }
}
