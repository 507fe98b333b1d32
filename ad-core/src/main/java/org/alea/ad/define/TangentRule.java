package org.alea.ad.define;

import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.ad.run.Kernel;

/** A kernel of one output whose derivative along a direction is written in other kernels. */
public interface TangentRule extends Kernel.Factory {
  /** Writes the change of the result for a change of each input. All tensors are given flat. */
  Tensor tangent(
      Code code, List<Expr> numbers, List<Tensor> inputs, List<Tensor> changes, Tensor result);
}
