package org.alea.ad.define.matrix;

import org.alea.ad.define.Code;
import org.alea.ad.define.KernelCall;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;

/** Cholesky factors, linear solves and determinants. Each {@code what} names the matrix. */
public final class Factorizations {
  /** The name of a Cholesky factorization's call. */
  public static final String CHOLESKY_KERNEL = "cholesky_decompose";

  /** The name of the call that solves A X = B. Its numbers are the rows and the columns of B. */
  public static final String SOLVE_KERNEL = "mdivide_left";

  private Factorizations() {}

  /** The stored lower factor. As in Stan, only the lower triangle gets a derivative. */
  public static Tensor cholesky(Checks checks, String what, Tensor matrix) {
    Code code = checks.code();
    Expr n = checks.square(what, matrix);
    String subject = checks.subject(what);
    if (isSmallSquare(matrix)) {
      SmallMatrix small = SmallMatrix.of(code, matrix);
      checks.symmetric(what, small.view());
      return small.cholesky(subject + Checks.NOT_POSITIVE_DEFINITE).store();
    }
    return code.call(CHOLESKY_KERNEL, new MatrixTangents.OfCholesky(subject))
        .rejecting()
        .numbers(n)
        .inputs(matrix)
        .run(Type.MATRIX, n, n);
  }

  /** As {@link #cholesky}, but the two triangles share the derivative. */
  public static Tensor symmetricCholesky(Checks checks, String what, Tensor matrix) {
    Tensor stored = checks.code().store(matrix);
    checks.symmetric(what, stored);
    return cholesky(checks, what, Matrices.symmetric(stored));
  }

  /** The solution of A X = B, for a vector or matrix B. */
  public static Tensor solve(Checks checks, Tensor a, Tensor b) {
    return solve(checks, SolveKernel.Form.GENERAL, a, b);
  }

  private static Tensor solve(Checks checks, SolveKernel.Form form, Tensor a, Tensor b) {
    Code code = checks.code();
    String what = "the matrix to divide by";
    String subject = checks.subject(what);
    Tensor sides = Matrices.asMatrix(b);
    Expr size = checks.square(what, a);
    Expr n = checks.sameSize("the size of " + what, size, "that of the dividend", sides.dim(0));
    if (!isSmallSquare(a) || !SmallMatrix.fits(sides) || !size.equals(sides.dim(0))) {
      KernelCall call = code.call(SOLVE_KERNEL, new MatrixTangents.OfSolve(form, subject));
      return Matrices.fromMatrix(
          b.type(),
          (form == SolveKernel.Form.POSITIVE_DEFINITE ? call.rejecting() : call)
              .numbers(n, sides.dim(1))
              .inputs(a, sides)
              .run(Type.MATRIX, n, sides.dim(1)));
    }
    SmallMatrix small = SmallMatrix.of(code, a);
    SmallMatrix x = SmallMatrix.of(code, sides);
    SmallMatrix solution =
        switch (form) {
          case GENERAL -> small.solve(x);
          case LOWER -> small.substitute(x, true);
          case POSITIVE_DEFINITE -> {
            checks.symmetric(what, small.view());
            yield small.solvePositiveDefinite(x, subject + Checks.NOT_POSITIVE_DEFINITE);
          }
        };
    return Matrices.fromMatrix(b.type(), solution.store());
  }

  /** As {@link #solve}, for the lower triangle of A. */
  public static Tensor solveLower(Checks checks, Tensor a, Tensor b) {
    return solve(checks, SolveKernel.Form.LOWER, a, b);
  }

  /** As {@link #solve}, for an A that must be symmetric and positive definite. */
  public static Tensor solvePositiveDefinite(Checks checks, Tensor a, Tensor b) {
    return solve(checks, SolveKernel.Form.POSITIVE_DEFINITE, a, b);
  }

  public static Expr determinant(Checks checks, Tensor matrix) {
    return determinant(checks, matrix, false);
  }

  private static Expr determinant(Checks checks, Tensor matrix, boolean logarithm) {
    Code code = checks.code();
    Expr n = checks.square("the matrix", matrix);
    if (!isSmallSquare(matrix)) {
      return code.call("determinant", () -> new DeterminantKernel(logarithm))
          .numbers(n)
          .inputs(matrix)
          .run(Type.REAL)
          .scalar();
    }
    Tensor pivots = SmallMatrix.of(code, matrix).signedPivots();
    Expr result = Expr.of(logarithm ? 0.0 : 1.0);
    for (int k = 0; k < n.intOr(0); k++) {
      Expr pivot = pivots.flat(Expr.of(k));
      result = logarithm ? result.plus(pivot.abs().log()) : result.times(pivot);
    }
    return code.let(result);
  }

  /** The logarithm of the determinant's absolute value. */
  public static Expr logDeterminant(Checks checks, Tensor matrix) {
    return determinant(checks, matrix, true);
  }

  /** The log determinant of a stored Cholesky factor: half that of the matrix. */
  public static Expr logDiagonal(Code code, Tensor factor) {
    if (!isSmallSquare(factor)) {
      return code.sum(factor.dim(0), i -> factor.at(i, i).log());
    }
    Expr sum = Expr.of(0.0);
    for (int i = 0; i < factor.dim(0).intOr(0); i++) {
      sum = sum.plus(factor.at(Expr.of(i), Expr.of(i)).log());
    }
    return code.let(sum);
  }

  private static boolean isSmallSquare(Tensor matrix) {
    return SmallMatrix.fits(matrix) && matrix.dim(0).equals(matrix.dim(1));
  }
}
