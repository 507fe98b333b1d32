package org.alea.ad.define.matrix;

import java.util.Arrays;
import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;

/** A matrix of a small size that is known now, held as scalars and worked on without loops. */
final class SmallMatrix {
  /** The most rows or columns. */
  static final int LIMIT = 4;

  private final Code code;
  private final Expr[][] elements;
  private final int rows;
  private final int columns;

  private SmallMatrix(Code code, int rows, int columns) {
    this.code = code;
    this.elements = new Expr[rows][columns];
    this.rows = rows;
    this.columns = columns;
  }

  static boolean fits(Tensor matrix) {
    return Matrices.isAtMost(matrix.dim(0), LIMIT) && Matrices.isAtMost(matrix.dim(1), LIMIT);
  }

  /** Reads each element of a matrix once. */
  static SmallMatrix of(Code code, Tensor matrix) {
    var small = new SmallMatrix(code, matrix.dim(0).intOr(0), matrix.dim(1).intOr(0));
    for (int i = 0; i < small.rows; i++) {
      for (int j = 0; j < small.columns; j++) {
        small.set(i, j, matrix.at(Expr.of(i), Expr.of(j)));
      }
    }
    return small;
  }

  private void set(int i, int j, Expr value) {
    elements[i][j] = code.let(value);
  }

  /** The matrix in memory, which is data if every element is a constant. */
  Tensor store() {
    List<Expr> dims = List.of(Expr.of(rows), Expr.of(columns));
    List<Expr> flat = Arrays.stream(elements).flatMap(Arrays::stream).toList();
    if (flat.stream().allMatch(Constant.class::isInstance)) {
      double[] values = flat.stream().mapToDouble(known -> ((Constant) known).value()).toArray();
      return Matrices.constant(Type.MATRIX, dims, values);
    }
    Tensor stored = code.allocate("", Type.MATRIX, dims);
    for (int i = 0; i < flat.size(); i++) {
      code.set(stored, flat.get(i), Expr.of(i / columns), Expr.of(i % columns));
    }
    return stored;
  }

  /** Replaces this by its Cholesky factor, reading the lower triangle. */
  SmallMatrix cholesky(String notPositiveDefinite) {
    for (int j = 0; j < rows; j++) {
      for (int i = j; i < rows; i++) {
        Expr rest = elements[i][j];
        for (int k = 0; k < j; k++) {
          rest = rest.minus(elements[i][k].times(elements[j][k]));
        }
        if (i == j) {
          rest = code.let(rest);
          code.rejectUnless(rest.gt(Expr.of(0)), notPositiveDefinite);
          set(j, j, rest.sqrt());
        } else {
          set(i, j, rest.over(elements[j][j]));
          set(j, i, Expr.of(0.0));
        }
      }
    }
    return this;
  }

  /** Replaces {@code x} by the solution for this matrix's lower or upper triangle. */
  SmallMatrix substitute(SmallMatrix x, boolean lower) {
    for (int step = 0; step < rows; step++) {
      int i = lower ? step : rows - 1 - step;
      for (int j = 0; j < x.columns; j++) {
        Expr rest = x.elements[i][j];
        for (int k = lower ? 0 : i + 1; k < (lower ? i : rows); k++) {
          rest = rest.minus(elements[i][k].times(x.elements[k][j]));
        }
        x.set(i, j, rest.over(elements[i][i]));
      }
    }
    return x;
  }

  /** Replaces {@code x} by the solution for this matrix, which is used up. */
  SmallMatrix solve(SmallMatrix x) {
    signedPivots(x);
    return substitute(x, false);
  }

  /** As {@link #solve}, for a matrix that must be positive definite and so needs no swaps. */
  SmallMatrix solvePositiveDefinite(SmallMatrix x, String notPositiveDefinite) {
    for (int k = 0; k < rows; k++) {
      code.rejectUnless(elements[k][k].gt(Expr.of(0)), notPositiveDefinite);
      eliminate(k, elements[k][k], x);
    }
    return substitute(x, false);
  }

  /** A column of numbers whose product is the determinant. This matrix is used up. */
  Tensor signedPivots() {
    return signedPivots(new SmallMatrix(code, rows, 0)).store();
  }

  private SmallMatrix signedPivots(SmallMatrix x) {
    var pivots = new SmallMatrix(code, rows, 1);
    for (int k = 0; k < rows; k++) {
      Expr odd = Expr.of(0);
      for (int i = k + 1; i < rows; i++) {
        Expr larger = code.let(elements[i][k].abs().gt(elements[k][k].abs()));
        swapIf(larger, k, i, k);
        x.swapIf(larger, k, i, 0);
        odd = odd.ne(larger);
      }
      Expr pivot = elements[k][k];
      pivots.set(k, 0, Expr.select(odd, pivot.negate(), pivot));
      // Below a zero pivot there are only zeros, and nothing to eliminate.
      eliminate(k, Expr.select(pivot.eq(Expr.of(0)), Expr.of(1), pivot), x);
    }
    return pivots;
  }

  private void swapIf(Expr condition, int first, int second, int fromColumn) {
    for (int j = fromColumn; j < columns; j++) {
      Expr upper = elements[first][j];
      set(first, j, Expr.select(condition, elements[second][j], upper));
      set(second, j, Expr.select(condition, upper, elements[second][j]));
    }
  }

  private void eliminate(int k, Expr pivot, SmallMatrix x) {
    for (int i = k + 1; i < rows; i++) {
      Expr factor = code.let(elements[i][k].over(pivot));
      subtractRow(i, factor, k, k + 1);
      x.subtractRow(i, factor, k, 0);
    }
  }

  private void subtractRow(int row, Expr factor, int source, int fromColumn) {
    for (int j = fromColumn; j < columns; j++) {
      set(row, j, elements[row][j].minus(factor.times(elements[source][j])));
    }
  }

  /** This matrix's elements, for indices that are constants. */
  Tensor view() {
    return Matrices.matrix(
        Expr.of(rows), Expr.of(columns), (i, j) -> elements[i.intOr(-1)][j.intOr(-1)]);
  }
}
