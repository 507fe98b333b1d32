package org.alea.functions.matrix;

import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.KernelCall;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.ir.Expr;

/** The symmetric eigendecomposition, QR, singular values, and the generalized inverse. */
public final class Decompositions {
  private static final String MATRIX = "matrix(matrix)";
  private static final String VECTOR = "vector(matrix)";
  private static final Expr ZERO = Expr.of(0);

  private Decompositions() {}

  public static void define(Definitions definitions) {
    definitions.add(
        "eigendecompose_sym", "tuple(matrix, vector)(matrix)", call -> eigen(call, true));
    definitions.add("eigenvectors_sym", MATRIX, call -> eigen(call, true).slots().get(0));
    definitions.add("eigenvalues_sym", VECTOR, call -> eigen(call, false).slots().get(1));
    defineQr(definitions, "qr", false);
    defineQr(definitions, "qr_thin", true);
    definitions.add("svd", "tuple(matrix, vector, matrix)(matrix)", call -> svd(call, true));
    definitions.add("svd_U", MATRIX, call -> svd(call, true).slots().get(0));
    definitions.add("singular_values", VECTOR, call -> svd(call, false).slots().get(1));
    definitions.add("svd_V", MATRIX, call -> svd(call, true).slots().get(2));
    definitions.add("generalized_inverse", MATRIX, Decompositions::pseudoinverse);
  }

  private static void defineQr(Definitions definitions, String name, boolean thin) {
    definitions.add(name, "tuple(matrix, matrix)(matrix)", call -> qr(call, thin, true));
    definitions.add(name + "_Q", MATRIX, call -> qr(call, thin, true).slots().get(0));
    definitions.add(name + "_R", MATRIX, call -> qr(call, thin, false).slots().get(1));
  }

  private static Value.Tuple eigen(Call call, boolean withVectors) {
    Tensor matrix = call.stored(0);
    Checks.of(call).symmetric("the matrix", matrix);
    Expr n = matrix.dim(0);
    KernelCall kernel = call.code().call("eigendecompose_sym", EigenKernel::new);
    kernel.numbers(n, Expr.of(withVectors ? 1 : 0)).inputs(matrix);
    var result = Value.Tuple.of(kernel.output(Type.MATRIX, n, n), kernel.output(Type.VECTOR, n));
    kernel.run();
    return result;
  }

  /** As in Stan, a matrix without elements has factors without rows or columns. */
  private static Tensor argument(Call call) {
    Tensor a = call.stored(0);
    Expr any = a.count().gt(ZERO);
    return a.reshape(Type.MATRIX, a.dims().stream().map(n -> Expr.select(any, n, ZERO)).toList());
  }

  private static Value.Tuple qr(Call call, boolean thin, boolean withQ) {
    Tensor a = argument(call);
    Expr rows = Matrices.rows(a);
    Expr columns = Matrices.columns(a);
    Expr inner = thin ? rows.min(columns) : rows;
    Expr columnsOfQ = withQ ? inner : ZERO;
    KernelCall kernel = call.code().call("qr", QrKernel::new);
    kernel.numbers(rows, columns, columnsOfQ, inner).inputs(a);
    Tensor q = kernel.output(Type.MATRIX, rows, columnsOfQ);
    return Value.Tuple.of(q, kernel.run(Type.MATRIX, inner, columns));
  }

  private static Value.Tuple svd(Call call, boolean withVectors) {
    Tensor a = argument(call);
    Expr inner = a.dim(0).min(a.dim(1));
    KernelCall kernel = call.code().call("svd", SvdKernel::new);
    kernel.numbers(a.dim(0), a.dim(1), Expr.of(withVectors ? 1 : 0)).inputs(a);
    Tensor u = kernel.output(Type.MATRIX, a.dim(0), inner);
    Tensor singularValues = kernel.output(Type.VECTOR, inner);
    return Value.Tuple.of(u, singularValues, kernel.run(Type.MATRIX, a.dim(1), inner));
  }

  private static Tensor pseudoinverse(Call call) {
    Tensor a = argument(call);
    return call.code()
        .call(call.name(), PseudoinverseKernel::new)
        .numbers(a.dim(0), a.dim(1))
        .inputs(a)
        .run(Type.MATRIX, a.dim(1), a.dim(0));
  }
}
