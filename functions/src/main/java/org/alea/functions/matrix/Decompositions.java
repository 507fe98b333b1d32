package org.alea.functions.matrix;

import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.KernelCall;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Expr;
import org.alea.ad.matrix.Checks;

/** The eigendecomposition of a symmetric matrix. */
public final class Decompositions {
  private Decompositions() {}

  public static void define(Definitions definitions) {
    definitions.add("eigendecompose_sym", "tuple(matrix, vector)(matrix)", Decompositions::eigen);
    definitions.add("eigenvectors_sym", "matrix(matrix)", call -> eigen(call).slots().get(0));
    definitions.add("eigenvalues_sym", "vector(matrix)", call -> eigen(call).slots().get(1));
  }

  private static Value.Tuple eigen(Call call) {
    Tensor matrix = call.stored(0);
    Checks.of(call).symmetric("the matrix", matrix);
    Expr n = matrix.dim(0);
    KernelCall kernel = call.code().call("eigendecompose_sym", EigenKernel::new);
    kernel.numbers(n).inputs(matrix);
    var result = Value.Tuple.of(kernel.output(Type.MATRIX, n, n), kernel.output(Type.VECTOR, n));
    kernel.run();
    return result;
  }
}
