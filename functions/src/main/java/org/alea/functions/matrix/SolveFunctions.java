package org.alea.functions.matrix;

import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Factorizations;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Products;
import org.alea.ad.ir.Expr;

/** Matrix division, inverses, determinants and the Cholesky factor. */
public final class SolveFunctions {
  private static final String UNARY = "matrix(matrix)";

  private SolveFunctions() {}

  /** Solves A X = B. */
  @FunctionalInterface
  private interface Solver {
    Tensor solve(Checks checks, Tensor a, Tensor b);
  }

  public static void define(Definitions definitions) {
    definitions.add(
        "cholesky_decompose",
        UNARY,
        call -> Factorizations.cholesky(Checks.of(call), "the matrix", call.tensor(0)));
    divisions(definitions, "", Factorizations::solve);
    divisions(definitions, "_spd", Factorizations::solvePositiveDefinite);
    definitions.add(
        "mdivide_left_tri_low",
        "$2(matrix, vector|matrix)",
        call -> Factorizations.solveLower(Checks.of(call), call.tensor(0), call.tensor(1)));
    definitions.add(
        "mdivide_right_tri_low", "$1(row_vector|matrix, matrix)", SolveFunctions::rightByLower);
    definitions.add("inverse", UNARY, call -> invert(call, call.tensor(0), Factorizations::solve));
    definitions.add("inverse_spd", UNARY, SolveFunctions::invertPositiveDefinite);
    definitions.add("chol2inv", UNARY, SolveFunctions::invertFromFactor);
    definitions.add(
        "determinant",
        "real(matrix)",
        call -> Tensor.of(Factorizations.determinant(Checks.of(call), call.tensor(0))));
    definitions.add(
        "log_determinant",
        "real(matrix)",
        call -> Tensor.of(Factorizations.logDeterminant(Checks.of(call), call.tensor(0))));
    definitions.add("log_determinant_spd", "real(matrix)", SolveFunctions::logDeterminantByFactor);
  }

  private static void divisions(Definitions definitions, String suffix, Solver solver) {
    definitions.add(
        "mdivide_left" + suffix,
        "$2(matrix, vector|matrix)",
        call -> solver.solve(Checks.of(call), call.tensor(0), call.tensor(1)));
    definitions.add(
        "mdivide_right" + suffix,
        "$1(row_vector|matrix, matrix)",
        call ->
            Matrices.transpose(
                solver.solve(
                    Checks.of(call),
                    Matrices.transpose(call.tensor(1)),
                    Matrices.transpose(call.tensor(0)))));
  }

  /** X L = B is L' X' = B', and L' is lower triangular with its rows and columns reversed. */
  private static Tensor rightByLower(Call call) {
    Tensor sides = Matrices.transpose(Matrices.asMatrix(call.tensor(0)));
    Tensor solution =
        Factorizations.solveLower(
            Checks.of(call), reversed(Matrices.transpose(call.tensor(1))), reversed(sides));
    return Matrices.fromMatrix(call.denseResult(), Matrices.transpose(reversed(solution)));
  }

  private static Tensor reversed(Tensor x) {
    Expr lastRow = x.dim(0).minus(1);
    Expr lastColumn = x.dim(1).minus(1);
    return Matrices.matrix(
        x.dim(0), x.dim(1), (i, j) -> x.at(lastRow.minus(i), lastColumn.minus(j)));
  }

  private static Tensor invert(Call call, Tensor matrix, Solver solver) {
    Checks checks = Checks.of(call);
    return solver.solve(checks, matrix, Matrices.identity(checks.square("the matrix", matrix)));
  }

  private static Tensor invertPositiveDefinite(Call call) {
    Tensor factor = Factorizations.symmetricCholesky(Checks.of(call), "the matrix", call.tensor(0));
    return invertProduct(call, factor);
  }

  private static Tensor invertFromFactor(Call call) {
    Tensor factor = call.stored(0);
    Checks.of(call).lowerTriangular("the factor", factor);
    return invertProduct(call, factor);
  }

  /** The inverse of L L', which comes out exactly symmetric. */
  private static Tensor invertProduct(Call call, Tensor factor) {
    Tensor inverse = invert(call, factor, Factorizations::solveLower);
    return Products.multiply(call.code(), Matrices.transpose(inverse), inverse);
  }

  private static Tensor logDeterminantByFactor(Call call) {
    Tensor factor = Factorizations.symmetricCholesky(Checks.of(call), "the matrix", call.tensor(0));
    return Tensor.of(Factorizations.logDiagonal(call.code(), factor).times(2));
  }
}
