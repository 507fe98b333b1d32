package org.alea.ad.define.constraint;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Tolerance;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;

/** What the transforms of covariances and correlations share. */
final class Triangles {
  private Triangles() {}

  /** The number of elements on and below the diagonal of a square. */
  static Expr size(Expr side) {
    return Op.QUOTIENT.of(side.times(side.plus(1)), Expr.of(2));
  }

  static void requireSquare(Code code, String name, List<Expr> dims) {
    code.require(
        dims.get(0).eq(dims.get(1)),
        name + " has {} rows and {} columns, but must be square",
        dims.get(0),
        dims.get(1));
  }

  /** Writes {@code L L'} for a lower-triangular L. */
  static void timesTranspose(Code code, Tensor factor, Tensor product) {
    code.loop(
        factor.dim(0),
        i ->
            code.loop(
                i.plus(1),
                j -> {
                  Expr sum = code.sum(j.plus(1), k -> factor.at(i, k).times(factor.at(j, k)));
                  code.set(product, sum, i, j);
                  code.set(product, sum, j, i);
                }));
  }

  /** The lower triangle of the Cholesky factor. It rejects a matrix that has none. */
  static Tensor factor(Subject subject, Tensor matrix) {
    Code code = subject.code();
    Tensor factor = code.allocate("", Type.MATRIX, matrix.dims());
    code.loop(
        matrix.dim(0),
        i -> {
          code.loop(
              i,
              j -> {
                Expr sum = code.sum(j, k -> factor.at(i, k).times(factor.at(j, k)));
                code.set(factor, matrix.at(i, j).minus(sum).over(factor.at(j, j)), i, j);
              });
          Expr pivot = matrix.at(i, i).minus(code.sum(i, k -> factor.at(i, k).square()));
          subject.expect(
              pivot.gt(Expr.of(0)), "is not positive definite: pivot {} is {}", i.plus(1), pivot);
          code.set(factor, pivot.sqrt(), i, i);
        });
    return factor;
  }

  static void checkPositiveDefinite(Subject subject, Tensor matrix) {
    Code code = subject.code();
    String complaint = "is {}, but the matrix must be symmetric and has {} opposite";
    code.loop(
        matrix.dim(0),
        i ->
            code.loop(
                i,
                j ->
                    subject
                        .at(i, j)
                        .expect(
                            Tolerance.mirrored(matrix, i, j),
                            complaint,
                            matrix.at(i, j),
                            matrix.at(j, i))));
    factor(subject, matrix.map(Expr::detach));
  }
}
