package org.alea.ad.define.constraint;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;
import org.jspecify.annotations.Nullable;

/**
 * A constraint on a scalar, vector or matrix, or on each element of an array of them. Every {@code
 * name} is what messages call the variable.
 */
public interface Transform {
  /** No constraint. */
  Transform NONE = new Affine(null, null);

  /** A constrained value, and the log of the absolute determinant of the map that gave it. */
  record Constrained(Tensor value, Expr logJacobian) {}

  /** Bounds, each a scalar or shaped as the value's last dimensions. An infinite one is absent. */
  static Transform bounds(@Nullable Tensor lower, @Nullable Tensor upper) {
    return new Bounded(lower, upper);
  }

  /** A shift and a scale, each a scalar or shaped as the value's last dimensions. */
  static Transform affine(@Nullable Tensor offset, @Nullable Tensor multiplier) {
    return new Affine(offset, multiplier);
  }

  /** The sizes of the unconstrained form of a value with the given sizes. */
  List<Expr> freeDims(List<Expr> dims);

  /** Writes the map from {@code free} to a value with the given sizes. */
  Constrained constrain(Code code, String name, Tensor free, List<Expr> dims);

  /** Writes the inverse map, for a value that has passed {@link #check}. */
  Tensor unconstrain(Code code, String name, Tensor value);

  /** Writes checks that reject a value which breaks the constraint. */
  void check(Code code, String name, Tensor value);
}
