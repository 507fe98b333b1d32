package org.alea.functions.matrix;

import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Products;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.run.Operands;
import org.alea.math.linalg.Matrix;
import org.alea.math.linalg.MatrixExponential;

/** The exponential and the whole powers of a matrix. */
public final class MatrixPowers {
  private static final Expr ZERO = Expr.of(0);
  private static final Expr TWO = Expr.of(2);

  private MatrixPowers() {}

  public static void define(Definitions definitions) {
    definitions.add("matrix_exp", "matrix(matrix)", call -> exponential(call, call.tensor(0)));
    definitions.add(
        "matrix_exp_multiply",
        "matrix(matrix, matrix)",
        call -> action(call, call.tensor(0), call.tensor(1)));
    definitions.add(
        "scale_matrix_exp_multiply",
        "matrix(real, matrix, matrix)",
        call -> action(call, call.tensor(1).map(call.scalar(0)::times), call.tensor(2)));
    definitions.add("matrix_power", "matrix(matrix, int)", MatrixPowers::power);
  }

  private static Tensor exponential(Call call, Tensor matrix) {
    Expr n = Checks.of(call).square("the matrix", matrix);
    return call.code()
        .call("matrix_exp", ExponentialKernel::new)
        .numbers(n)
        .inputs(matrix)
        .run(Type.MATRIX, n, n);
  }

  private static Tensor action(Call call, Tensor exponent, Tensor factor) {
    return Products.multiply(Checks.of(call), exponential(call, exponent), factor);
  }

  /** By repeated squaring, one bit of the exponent at a time. */
  private static Tensor power(Call call) {
    Code code = call.code();
    Checks checks = Checks.of(call);
    Expr n = checks.square("the matrix", call.tensor(0));
    Tensor base = code.copyOf(call.tensor(0));
    checks.finite("the matrix", base);
    Register rest = code.variable("", call.scalar(1));
    checks.nonNegative("the exponent", Tensor.of(rest));
    Tensor result = code.copyOf(Matrices.identity(n));
    Register more = code.variable("", rest.gt(ZERO));
    code.repeatWhile(
        more,
        () -> {
          code.when(Op.REMAINDER.of(rest, TWO), () -> multiplyInPlace(code, result, base));
          code.assign(rest, Op.QUOTIENT.of(rest, TWO));
          code.assign(more, rest.gt(ZERO));
          code.when(more, () -> multiplyInPlace(code, base, base));
        });
    return result;
  }

  private static void multiplyInPlace(Code code, Tensor matrix, Tensor factor) {
    code.copy(matrix, code.store(Products.multiply(code, matrix, factor)));
  }

  private static final class ExponentialKernel extends MatrixKernel {
    private final MatrixExponential exponential = new MatrixExponential(product);
    private final Matrix a = matrix();
    private final Matrix result = matrix();

    @Override
    public void forward(Operands operands) {
      product.use(operands.machine().columns());
      int n = operands.integer(0);
      values(a, operands.input(0), n, n);
      values(result, operands.output(0), n, n).assign(exponential.of(a));
    }

    /** The adjoint is the derivative at A' in the direction of the result's adjoint. */
    @Override
    public void reverse(Operands operands) {
      int n = operands.integer(0);
      values(a, operands.input(0), n, n);
      Matrix aBar =
          exponential.derivative(a.transposed(), adjoints(result, operands.output(0), n, n));
      adjoints(a, operands.input(0), n, n).add(1, aBar);
    }
  }
}
