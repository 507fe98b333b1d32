package org.alea.ad.define;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A library of functions that take a function: integrators and root finders, by their Stan names.
 */
public interface SolverLibrary extends FunctionLibrary {

  /** The function that a solver is given. */
  @FunctionalInterface
  interface Callback {
    /** Writes its body into {@code code}, which is not the caller's, promoting the arguments. */
    Value lower(Code code, List<Value> arguments);
  }

  /** One solver. The language has checked the types of its arguments. */
  @FunctionalInterface
  interface Solver {
    /** Writes a call, whose arguments are those that follow the function. */
    Value lower(Call call, Callback callback);
  }

  /** The solver of this name, or null. */
  @Nullable Solver solver(String name);

  /** The names of all the solvers, which are not among {@link #names()}. */
  Set<String> solverNames();
}
