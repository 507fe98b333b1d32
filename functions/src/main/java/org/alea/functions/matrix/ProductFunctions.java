package org.alea.functions.matrix;

import java.util.List;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Products;
import org.alea.ad.ir.Expr;

/** Products with diagonal matrices, cross products, quadratic forms and traces. */
public final class ProductFunctions {
  private static final String DIAGONAL = "vector|row_vector";

  /** From this length on, a copy of a matrix costs less than a test of each element's place. */
  private static final int LONG_DIAGONAL = 16;

  private ProductFunctions() {}

  public static void define(Definitions definitions) {
    diagonals(definitions);
    for (String type : List.of("vector", "row_vector", "matrix")) {
      String pair = "(" + type + ", " + type + ")";
      definitions.add("rows_dot_product", "vector" + pair, call -> dots(call, true));
      definitions.add("rows_dot_self", "vector(" + type + ")", call -> dots(call, true));
      definitions.add("columns_dot_product", "row_vector" + pair, call -> dots(call, false));
      definitions.add("columns_dot_self", "row_vector(" + type + ")", call -> dots(call, false));
    }
    String unary = "matrix(matrix)";
    definitions.add("tcrossprod", unary, c -> Products.withOwnTranspose(c.code(), c.tensor(0)));
    definitions.add(
        "crossprod", unary, c -> Products.multiply(c.code(), transposed(c), c.stored(0)));
    definitions.add(
        "multiply_lower_tri_self_transpose",
        unary,
        call -> Products.withOwnTranspose(call.code(), Matrices.lower(call.tensor(0))));
    definitions.add("symmetrize_from_lower_tri", unary, ProductFunctions::mirrorLower);

    for (String signature : List.of("real(matrix, vector)", "matrix(matrix, matrix)")) {
      definitions.add("quad_form", signature, ProductFunctions::quadraticForm);
      definitions.add("quad_form_sym", signature, ProductFunctions::symmetricForm);
    }
    definitions.add("trace", "real(matrix)", ProductFunctions::trace);
    definitions.add(
        "trace_dot", "real(matrix, matrix)", c -> traceOfProduct(c, c.tensor(0), c.tensor(1)));
    definitions.add(
        "trace_quad_form", "real(matrix, vector|matrix)", ProductFunctions::traceOfForm);
    definitions.add(
        "trace_gen_quad_form", "real(matrix, matrix, matrix)", ProductFunctions::weightedTrace);
  }

  private static void diagonals(Definitions definitions) {
    definitions.add("diag_matrix", "matrix(vector)", ProductFunctions::diagonalMatrix);
    definitions.add("add_diag", "matrix(matrix, real|" + DIAGONAL + ")", ProductFunctions::addDiag);
    definitions.add(
        "diag_pre_multiply",
        "matrix(" + DIAGONAL + ", matrix)",
        call -> scale(call, call.tensor(1), call.stored(0), 0));
    definitions.add(
        "diag_post_multiply",
        "matrix(matrix, " + DIAGONAL + ")",
        call -> scale(call, call.tensor(0), call.stored(1), 1));
    definitions.add(
        "quad_form_diag", "matrix(matrix, " + DIAGONAL + ")", ProductFunctions::scaleBothSides);
  }

  private static Tensor transposed(Call call) {
    return Matrices.transpose(call.tensor(0));
  }

  private static Tensor diagonalMatrix(Call call) {
    Tensor x = call.stored(0);
    return Matrices.matrix(x.dim(0), x.dim(0), (i, j) -> Expr.select(i.eq(j), x.at(i), Expr.of(0)));
  }

  private static Tensor addDiag(Call call) {
    Code code = call.code();
    Tensor matrix = call.tensor(0);
    Tensor added = call.tensor(1).rank() == 0 ? call.tensor(1) : call.stored(1);
    Expr length = Matrices.diagonal(matrix).dim(0);
    UnaryOperator<Expr> addend;
    if (added.rank() == 0) {
      Expr constant = code.let(added.scalar());
      addend = _ -> constant;
    } else {
      Checks.of(call).sameSize("the size of the vector", added.dim(0), "the diagonal's", length);
      addend = added::at;
    }
    if (matrix.storage() != null && length.intOr(0) >= LONG_DIAGONAL) {
      return code.call("add_diag", AddDiagonalKernel::new)
          .numbers(matrix.dim(1))
          .inputs(matrix, Matrices.vector(length, addend))
          .run(Type.MATRIX, matrix.dim(0), matrix.dim(1));
    }
    return Matrices.matrix(
        matrix.dim(0),
        matrix.dim(1),
        (i, j) -> matrix.at(i, j).plus(Expr.select(i.eq(j), addend.apply(i.min(j)), Expr.of(0))));
  }

  private static Tensor scale(Call call, Tensor matrix, Tensor factors, int dimension) {
    String other = dimension == 0 ? "the rows of the matrix" : "the columns of the matrix";
    Checks.of(call)
        .sameSize("the size of the vector", factors.dim(0), other, matrix.dim(dimension));
    return Tensor.lazy(
        Type.MATRIX, matrix.dims(), at -> factors.at(at[dimension]).times(matrix.at(at)));
  }

  // The two factors are multiplied first, so that a symmetric matrix stays exactly symmetric.
  private static Tensor scaleBothSides(Call call) {
    Checks checks = Checks.of(call);
    Tensor matrix = call.tensor(0);
    Tensor factors = call.stored(1);
    Expr size = checks.square("the matrix", matrix);
    Expr n = checks.sameSize("the size of the vector", factors.dim(0), "that of the matrix", size);
    return Matrices.matrix(
        n, n, (i, j) -> factors.at(i).times(factors.at(j)).times(matrix.at(i, j)));
  }

  private static Tensor dots(Call call, boolean ofRows) {
    Code code = call.code();
    Tensor x = Matrices.asMatrix(call.tensor(0));
    Tensor.Elements product;
    if (call.arguments().size() == 1) {
      product = index -> x.at(index).square();
    } else {
      Tensor y = Matrices.asMatrix(call.tensor(1));
      code.sameDims(call.name(), x, y);
      product = index -> x.at(index).times(y.at(index));
    }
    return Matrices.sequence(
        call.denseResult(),
        x.dim(ofRows ? 0 : 1),
        i ->
            code.sum(
                x.dim(ofRows ? 1 : 0),
                k -> product.at(ofRows ? new Expr[] {i, k} : new Expr[] {k, i})));
  }

  private static Tensor mirrorLower(Call call) {
    Tensor x = call.tensor(0);
    Expr n = Checks.of(call).square("the matrix", x);
    return Matrices.matrix(n, n, (i, j) -> x.at(i.max(j), i.min(j)));
  }

  private static Tensor quadraticForm(Call call) {
    return Products.quadraticForm(Checks.of(call), call.tensor(0), call.tensor(1));
  }

  private static Tensor symmetricForm(Call call) {
    Checks checks = Checks.of(call);
    Tensor a = call.stored(0);
    checks.symmetric("the first matrix", a);
    Tensor form = Products.quadraticForm(checks, a, call.tensor(1));
    return form.rank() == 0 ? form : Products.symmetrize(call.code(), form);
  }

  private static Tensor trace(Call call) {
    Tensor diagonal = Matrices.diagonal(call.tensor(0));
    return Tensor.of(call.code().sum(diagonal.dims(), diagonal::at));
  }

  private static Tensor traceOfProduct(Call call, Tensor a, Tensor b) {
    Checks checks = Checks.of(call);
    checks.sameSize("the columns of one factor", a.dim(1), "the rows of the other", b.dim(0));
    checks.sameSize("the rows of one factor", a.dim(0), "the columns of the other", b.dim(1));
    return Tensor.of(call.code().sum(a.dims(), at -> a.at(at).times(b.at(at[1], at[0]))));
  }

  private static Tensor traceOfForm(Call call) {
    Checks checks = Checks.of(call);
    checks.square("the first matrix", call.tensor(0));
    Tensor b = Matrices.asMatrix(call.stored(1));
    return traceOfProduct(
        call, Matrices.transpose(b), Products.multiply(checks, call.tensor(0), b));
  }

  private static Tensor weightedTrace(Call call) {
    Checks checks = Checks.of(call);
    Tensor form = Products.quadraticForm(checks, call.tensor(1), call.tensor(2));
    return traceOfProduct(call, call.tensor(0), form);
  }
}
