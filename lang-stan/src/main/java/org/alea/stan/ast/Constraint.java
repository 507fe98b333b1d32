package org.alea.stan.ast;

import org.jspecify.annotations.Nullable;

/** What a declaration says of a variable's values. */
public sealed interface Constraint {

  /** No constraint. */
  record None() implements Constraint {}

  /** A lower bound, an upper bound, or both. Each is a scalar or has the variable's type. */
  record Bounds(@Nullable Expression lower, @Nullable Expression upper) implements Constraint {}

  /** An offset, a multiplier, or both. Each is a scalar or has the variable's type. */
  record Affine(@Nullable Expression offset, @Nullable Expression multiplier)
      implements Constraint {}

  /** The constrained vectors and matrices, each named as its keyword. */
  enum Structure implements Constraint {
    ORDERED,
    POSITIVE_ORDERED,
    SIMPLEX,
    UNIT_VECTOR,
    SUM_TO_ZERO_VECTOR,
    SUM_TO_ZERO_MATRIX,
    CHOLESKY_FACTOR_CORR,
    CHOLESKY_FACTOR_COV,
    CORR_MATRIX,
    COV_MATRIX,
    COLUMN_STOCHASTIC_MATRIX,
    ROW_STOCHASTIC_MATRIX
  }
}
