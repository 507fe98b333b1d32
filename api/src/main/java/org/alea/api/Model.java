package org.alea.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A log density over unconstrained real coordinates, with its data. Immutable and shared. */
public interface Model {
  /** The number of unconstrained coordinates; may be zero. */
  int dimension();

  /** What a draw holds: parameters, then transformed parameters, then generated quantities. */
  List<Variable> variables();

  /**
   * Opens an evaluator for one thread at a time.
   *
   * @param jacobian whether the density includes the log Jacobian of the constraining transforms
   */
  Evaluator open(boolean jacobian);

  /** The columns of every variable, in the order of {@link Evaluator#outputs}. */
  default List<String> columns() {
    List<String> columns = new ArrayList<>();
    for (Variable variable : variables()) {
      columns.addAll(variable.columns());
    }
    return columns;
  }

  /** What messages call an unconstrained coordinate, counted from 0: {@code beta[2]}. */
  default String coordinateName(int coordinate) {
    return "coordinate " + (coordinate + 1);
  }

  /**
   * Roughly how many arithmetic operations one gradient takes; 0 if unknown. It is counted and
   * never timed, so an algorithm may weigh its own costs against it.
   */
  default long operationsPerGradient() {
    return 0;
  }

  /** An optional extra, such as {@link TermTable}, {@link Hessian} or {@link Explanation}. */
  default <T> Optional<T> capability(Class<T> type) {
    return type.isInstance(this) ? Optional.of(type.cast(this)) : Optional.empty();
  }
}
