package org.alea.distributions.multivariate;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Factorizations;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Products;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Batch;

/**
 * Turns residuals into squared Mahalanobis distances.
 *
 * @param factor the stored lower Cholesky factor of the covariance, or else of the precision
 */
record Whitening(Code code, Tensor factor, boolean ofPrecision) {
  /** The largest dimension that is written out as scalar code, which term tables see through. */
  private static final int SCALAR_LIMIT = 12;

  Expr size() {
    return factor.dim(0);
  }

  /** Half the log determinant of the covariance. */
  Expr logScale() {
    Expr logDiagonal = Expr.of(0.0);
    if (isScalar()) {
      for (int k = 0; k < size().intOr(0); k++) {
        logDiagonal = logDiagonal.plus(element(k, k).log());
      }
    } else {
      logDiagonal = Factorizations.logDiagonal(code, factor);
    }
    return code.let(ofPrecision ? logDiagonal.negate() : logDiagonal);
  }

  /**
   * Sums a term over the rows of a batch.
   *
   * @param residual gives a row's lazy residual, whose elements are each read once
   * @param term takes the row and its squared distance
   */
  Expr sum(Checks checks, Batch batch, Function<Expr, Tensor> residual, BinaryOperator<Expr> term) {
    if (isScalar()) {
      return batch.sum(row -> term.apply(row, squaredDistance(residual.apply(row))));
    }
    Tensor columns = code.allocate("", Type.MATRIX, List.of(size(), batch.count()));
    code.loop(
        batch.count(),
        row -> {
          Tensor vector = residual.apply(row);
          code.loop(size(), k -> code.set(columns, vector.at(k), k, row));
        });
    Tensor white =
        code.store(
            ofPrecision
                ? Products.multiply(code, Matrices.transpose(factor), columns)
                : Factorizations.solveLower(checks, factor, columns));
    return batch.sum(row -> term.apply(row, code.sum(size(), k -> white.at(k, row).square())));
  }

  private Expr squaredDistance(Tensor residual) {
    Expr[] z = new Expr[size().intOr(0)];
    for (int i = 0; i < z.length; i++) {
      z[i] = code.let(residual.at(Expr.of(i)));
    }
    Expr distance = Expr.of(0.0);
    for (int i = 0; i < z.length; i++) {
      z[i] = code.let(ofPrecision ? multiplied(z, i) : substituted(z, i));
      distance = distance.plus(z[i].square());
    }
    return distance;
  }

  /** An element of the factor's transpose times the residual, whose earlier elements are gone. */
  private Expr multiplied(Expr[] z, int i) {
    Expr sum = Expr.of(0.0);
    for (int j = i; j < z.length; j++) {
      sum = sum.plus(element(j, i).times(z[j]));
    }
    return sum;
  }

  /** One step of forward substitution. */
  private Expr substituted(Expr[] z, int i) {
    Expr rest = z[i];
    for (int j = 0; j < i; j++) {
      rest = rest.minus(element(i, j).times(z[j]));
    }
    return rest.times(element(i, i).inverse());
  }

  private Expr element(int row, int column) {
    return factor.at(Expr.of(row), Expr.of(column));
  }

  private boolean isScalar() {
    return Matrices.isAtMost(size(), SCALAR_LIMIT);
  }
}
