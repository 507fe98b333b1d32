package org.alea.ad.define.matrix;

import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Tolerance;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;

/**
 * Checks of a function's arguments. A wrong size is an error; a wrong value rejects the point. Each
 * {@code what} names an argument, as in "the scale matrix". Pass containers that are stored.
 */
public record Checks(Code code, String function) {

  static final String NOT_SYMMETRIC =
      " must be symmetric, but its element [{}, {}] is {} and its mirror image is {}";
  static final String NOT_POSITIVE_DEFINITE = " must be positive definite";

  private static final Expr ZERO = Expr.of(0);

  public static Checks of(Call call) {
    return new Checks(call.code(), call.name());
  }

  /** How a message about an argument starts. */
  public String subject(String what) {
    return function + ": " + what;
  }

  /** A size that the caller gave, fixed at its present value. */
  public Expr size(String what, Expr size) {
    Expr fixed = code.let(size);
    code.require(fixed.ge(ZERO), subject(what) + " is {}, but must not be negative", fixed);
    return fixed.max(ZERO);
  }

  /** Requires equal sizes, and returns the one that is better known. */
  public Expr sameSize(String what, Expr size, String other, Expr wanted) {
    String message = subject(what) + " ({}) must equal " + other + " ({})";
    code.require(size.eq(wanted), message, size, wanted);
    return size instanceof Constant ? size : wanted;
  }

  public void notEmpty(String what, Tensor x) {
    code.require(x.count().gt(ZERO), subject(what) + " must not be empty");
  }

  /** Requires a square matrix, and returns its size. */
  public Expr square(String what, Tensor matrix) {
    String message = subject(what) + " must be square, but has {} rows and {} columns";
    code.require(matrix.dim(0).eq(matrix.dim(1)), message, matrix.dim(0), matrix.dim(1));
    return matrix.dim(0);
  }

  /** Rejects unless every element passes a test, which {@code must} puts into words. */
  public void each(String what, Tensor x, UnaryOperator<Expr> test, String must) {
    each(Stmt.Severity.REJECT, what, x, test, must);
  }

  private void each(
      Stmt.Severity severity, String what, Tensor x, UnaryOperator<Expr> test, String must) {
    String message =
        subject(what) + (x.rank() == 0 ? " is" : " holds") + " {}, but must be " + must;
    code.forEach(
        x.dims(),
        index -> {
          Expr value = code.let(x.at(index));
          code.check(severity, test.apply(value), message, value);
        });
  }

  public void finite(String what, Tensor x) {
    each(what, x, Expr::isFinite, "finite");
  }

  /** As {@link #finite}, where a value that fails would spoil the result anyway. */
  public void finiteInTerm(String what, Tensor x) {
    each(Stmt.Severity.REJECT_NON_FINITE, what, x, Expr::isFinite, "finite");
  }

  public void number(String what, Tensor x) {
    each(Stmt.Severity.REJECT_NON_FINITE, what, x, Expr::isNumber, "a number");
  }

  public void positive(String what, Tensor x) {
    each(what, x, value -> value.gt(ZERO), "positive");
  }

  public void positiveFinite(String what, Tensor x) {
    each(what, x, value -> value.gt(ZERO).and(value.isFinite()), "positive and finite");
  }

  public void nonNegative(String what, Tensor x) {
    each(what, x, value -> value.ge(ZERO), "zero or more");
  }

  public void probability(String what, Tensor x) {
    each(what, x, value -> value.ge(ZERO).and(value.le(Expr.of(1))), "from 0 to 1");
  }

  public void simplex(String what, Tensor x) {
    notEmpty(what, x);
    Expr total = code.sum(x.dims(), index -> x.at(index).detach());
    String message = subject(what) + " must be a simplex, but sums to {}";
    code.rejectUnless(Tolerance.near(total, Expr.of(1)), message, total);
    nonNegative(what, x);
  }

  /** Rejects unless the elements are finite and increase strictly. */
  public void ordered(String what, Tensor x) {
    finite(what, x);
    String message = subject(what) + " must be in increasing order, but {} comes before {}";
    code.loop(
        Expr.of(1),
        x.dim(0),
        i -> code.rejectUnless(x.at(i.minus(1)).lt(x.at(i)), message, x.at(i.minus(1)), x.at(i)));
  }

  public void symmetric(String what, Tensor matrix) {
    square(what, matrix);
    aboveDiagonal(
        matrix,
        (i, j) -> {
          Expr above = matrix.at(i, j);
          Expr below = matrix.at(j, i);
          String message = subject(what) + NOT_SYMMETRIC;
          code.rejectUnless(
              Tolerance.mirrored(matrix, i, j), message, i.plus(1), j.plus(1), above, below);
        });
  }

  public void lowerTriangular(String what, Tensor matrix) {
    String message = subject(what) + " must be lower triangular, but its element [{}, {}] is {}";
    aboveDiagonal(
        matrix,
        (i, j) -> {
          Expr above = matrix.at(i, j);
          code.rejectUnless(above.eq(ZERO), message, i.plus(1), j.plus(1), above);
        });
  }

  /** Rejects unless a square matrix is lower triangular with a positive diagonal. */
  public void choleskyFactor(String what, Tensor matrix) {
    square(what, matrix);
    lowerTriangular(what, matrix);
    positive("the diagonal of " + what, Matrices.diagonal(matrix));
  }

  public void unitDiagonal(String what, Tensor matrix) {
    each(
        "the diagonal of " + what,
        Matrices.diagonal(matrix),
        x -> Tolerance.near(x, Expr.of(1)),
        "1");
  }

  private void aboveDiagonal(Tensor matrix, BiConsumer<Expr, Expr> body) {
    if (SmallMatrix.fits(matrix)) {
      for (int i = 0; i < matrix.dim(0).intOr(0); i++) {
        for (int j = i + 1; j < matrix.dim(1).intOr(0); j++) {
          body.accept(Expr.of(i), Expr.of(j));
        }
      }
    } else {
      code.loop(matrix.dim(0), i -> code.loop(i.plus(1), matrix.dim(1), j -> body.accept(i, j)));
    }
  }
}
