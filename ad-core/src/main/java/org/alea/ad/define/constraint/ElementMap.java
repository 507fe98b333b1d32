package org.alea.ad.define.constraint;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;

/** The transform of one vector or matrix, which {@link Structure} repeats over an array. */
interface ElementMap {
  List<Expr> freeDims(List<Expr> dims);

  /** Writes every element of {@code value}, and returns the log Jacobian. */
  Expr constrain(Subject subject, Tensor free, Tensor value);

  /** Writes every element of {@code free}. */
  void unconstrain(Subject subject, Tensor value, Tensor free);

  void check(Subject subject, Tensor value);

  /** Requires sizes for which a value exists. */
  default void requireDims(Code code, String name, List<Expr> dims) {}
}
