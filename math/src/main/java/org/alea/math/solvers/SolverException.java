package org.alea.math.solvers;

/** A solver cannot reach its tolerance. A sampler meets this often, so it has no stack trace. */
public final class SolverException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SolverException(String message) {
    super(message, null, false, false);
  }
}
