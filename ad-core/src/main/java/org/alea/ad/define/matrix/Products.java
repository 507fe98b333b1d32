package org.alea.ad.define.matrix;

import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;

/** Matrix products, in whichever form the later passes and the processor do best with. */
public final class Products {
  /** The longest row of data whose dot product stays visible to the term tables. */
  private static final int VISIBLE_ROW = 256;

  /** The most elements of a matrix for which loops beat the call of a kernel. */
  private static final int FEW_ELEMENTS = 144;

  /** The name of a product's call. Its numbers are A's rows, A's columns and B's columns. */
  public static final String KERNEL = "multiply";

  private Products() {}

  /** The product of vectors, row vectors or matrices whose sizes must fit. */
  public static Tensor multiply(Checks checks, Tensor left, Tensor right) {
    Expr inner =
        checks.sameSize(
            "the columns of the left factor",
            Matrices.columns(left),
            "the rows of the right factor",
            Matrices.rows(right));
    return multiply(checks.code(), left, right, inner);
  }

  /** The product of vectors, row vectors or matrices whose sizes are known to fit. */
  public static Tensor multiply(Code code, Tensor left, Tensor right) {
    return multiply(code, left, right, Matrices.columns(left));
  }

  private static Tensor multiply(Code code, Tensor left, Tensor right, Expr inner) {
    boolean oneRow = left.type().equals(Type.ROW_VECTOR);
    boolean oneColumn = right.type().equals(Type.VECTOR);
    if (oneRow && oneColumn) {
      return Tensor.of(code.sum(inner, k -> left.at(k).times(right.at(k))));
    }
    Tensor product = ofMatrices(code, Matrices.asMatrix(left), Matrices.asMatrix(right), inner);
    return Matrices.fromMatrix(
        oneRow ? Type.ROW_VECTOR : oneColumn ? Type.VECTOR : Type.MATRIX, product);
  }

  private static Tensor ofMatrices(Code code, Tensor left, Tensor right, Expr inner) {
    if (SmallMatrix.fits(left) && SmallMatrix.fits(right) && left.dim(1).equals(right.dim(0))) {
      Tensor a = SmallMatrix.of(code, left).view();
      Tensor b = SmallMatrix.of(code, right).view();
      return SmallMatrix.of(code, writtenOut(a, b, inner.intOr(0))).store();
    }
    Expr rows = left.dim(0);
    Expr columns = right.dim(1);
    Tensor a = code.store(left);
    Tensor b = code.store(right);
    if (Matrices.isAtMost(inner, SmallMatrix.LIMIT)) {
      return writtenOut(a, b, inner.intOr(0));
    }
    boolean visible =
        ((a.isStatic() || b.isStatic()) && Matrices.isAtMost(inner, VISIBLE_ROW))
            || Matrices.isAtMost(rows.toReal().times(inner).times(columns), FEW_ELEMENTS);
    if (visible && (rows.is(1) || columns.is(1))) {
      return Matrices.matrix(
          rows, columns, (i, j) -> code.sum(inner, k -> a.at(i, k).times(b.at(k, j))));
    }
    return code.call(KERNEL, new MatrixTangents.OfProduct())
        .numbers(rows, inner, columns)
        .inputs(a, b)
        .run(Type.MATRIX, rows, columns);
  }

  private static Tensor writtenOut(Tensor a, Tensor b, int inner) {
    return Matrices.matrix(
        a.dim(0),
        b.dim(1),
        (i, j) -> {
          Expr sum = Expr.of(0.0);
          for (int k = 0; k < inner; k++) {
            sum = sum.plus(a.at(i, Expr.of(k)).times(b.at(Expr.of(k), j)));
          }
          return sum;
        });
  }

  /** A A', which is exactly symmetric. */
  public static Tensor withOwnTranspose(Code code, Tensor matrix) {
    Tensor a = code.store(matrix);
    return multiply(code, a, Matrices.transpose(a));
  }

  /** B' A B, for a square A and a vector or matrix B. */
  public static Tensor quadraticForm(Checks checks, Tensor a, Tensor sides) {
    checks.square("the matrix", a);
    Tensor b = checks.code().store(sides);
    return multiply(checks.code(), Matrices.transpose(b), multiply(checks, a, b));
  }

  /** The mean of a square matrix and its transpose. */
  public static Tensor symmetrize(Code code, Tensor matrix) {
    if (SmallMatrix.fits(matrix) && matrix.dim(0).equals(matrix.dim(1))) {
      return SmallMatrix.of(code, Matrices.symmetric(SmallMatrix.of(code, matrix).view())).store();
    }
    return Matrices.symmetric(code.store(matrix));
  }
}
