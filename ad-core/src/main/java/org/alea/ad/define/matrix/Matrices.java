package org.alea.ad.define.matrix;

import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Slice;
import org.alea.math.linalg.Rows;
import org.jspecify.annotations.Nullable;

/** Lazy vectors and matrices, and rearrangements that copy nothing. Indices are zero-based. */
public final class Matrices {
  private Matrices() {}

  public static Tensor vector(Expr size, UnaryOperator<Expr> element) {
    return sequence(Type.VECTOR, size, element);
  }

  /** A vector, row vector or array of scalars. */
  public static Tensor sequence(Type.Dense type, Expr size, UnaryOperator<Expr> element) {
    return Tensor.lazy(type, List.of(size), index -> element.apply(index[0]));
  }

  public static Tensor matrix(Expr rows, Expr columns, BinaryOperator<Expr> element) {
    return Tensor.lazy(Type.MATRIX, List.of(rows, columns), at -> element.apply(at[0], at[1]));
  }

  public static Tensor identity(Expr size) {
    return matrix(size, size, Expr::eq);
  }

  /** The rows of a vector, row vector or matrix. */
  public static Expr rows(Tensor x) {
    return x.type().equals(Type.ROW_VECTOR) ? Expr.of(1) : x.dim(0);
  }

  /** The columns of a vector, row vector or matrix. */
  public static Expr columns(Tensor x) {
    return x.type().equals(Type.VECTOR) ? Expr.of(1) : x.dims().getLast();
  }

  /** A vector as one column, a row vector as one row, or a matrix as it is. */
  public static Tensor asMatrix(Tensor x) {
    if (x.rank() == 2 || x.storage() != null) {
      return x.reshape(Type.MATRIX, List.of(rows(x), columns(x)));
    }
    boolean row = x.type().equals(Type.ROW_VECTOR);
    return matrix(rows(x), columns(x), (i, j) -> x.at(row ? j : i));
  }

  /** Undoes {@link #asMatrix}: the matrix as a real, vector, row vector or matrix. */
  public static Tensor fromMatrix(Type.Dense type, Tensor matrix) {
    Expr zero = Expr.of(0);
    return switch (type.element()) {
      case MATRIX -> matrix;
      case ROW_VECTOR -> matrix.part(zero);
      case VECTOR ->
          matrix.storage() != null
              ? matrix.reshape(type, List.of(matrix.dim(0)))
              : column(matrix, zero);
      case INT, REAL -> Tensor.of(matrix.at(zero, zero));
    };
  }

  public static Tensor column(Tensor matrix, Expr column) {
    return vector(matrix.dim(0), i -> matrix.at(i, column));
  }

  public static Tensor diagonal(Tensor matrix) {
    return vector(matrix.dim(0).min(matrix.dim(1)), i -> matrix.at(i, i));
  }

  /** The lower triangle, with zeros above it. */
  public static Tensor lower(Tensor matrix) {
    return matrix(
        matrix.dim(0), matrix.dim(1), (i, j) -> Expr.select(j.le(i), matrix.at(i, j), Expr.of(0)));
  }

  /** The mean of a stored square matrix and its transpose. */
  public static Tensor symmetric(Tensor stored) {
    return matrix(
        stored.dim(0),
        stored.dim(1),
        (i, j) -> i.equals(j) ? stored.at(i, j) : stored.at(i, j).plus(stored.at(j, i)).times(0.5));
  }

  /** The transpose. That of a data matrix is made now, and so is data too. */
  public static Tensor transpose(Tensor x) {
    if (x.rank() == 1) {
      return x.reshape(x.type().equals(Type.VECTOR) ? Type.ROW_VECTOR : Type.VECTOR, x.dims());
    }
    List<Expr> dims = List.of(x.dim(1), x.dim(0));
    if (x.storage() != null && (x.dim(0).is(1) || x.dim(1).is(1))) {
      return x.reshape(Type.MATRIX, dims);
    }
    double[] known = content(x);
    if (known == null) {
      return matrix(x.dim(1), x.dim(0), (i, j) -> x.at(j, i));
    }
    double[] transposed = new double[known.length];
    Rows.transpose(known, 0, x.dim(0).intOr(0), x.dim(1).intOr(0), transposed);
    return constant(Type.MATRIX, dims, transposed);
  }

  public static Tensor constant(Type.Dense type, List<Expr> dims, double[] values) {
    return Tensor.stored(type, dims, Buffer.of("", values), Expr.of(0));
  }

  /** A copy of the elements of real data whose place and sizes are known now, or else null. */
  public static double @Nullable [] content(Tensor x) {
    Slice slice = x.storage();
    if (slice == null || !slice.buffer().isConstant() || slice.buffer().isInteger()) {
      return null;
    }
    int from = slice.offset().intOr(-1);
    int length = slice.length().intOr(-1);
    // A slice that is out of range follows a check that will fail.
    boolean known = from >= 0 && length > 0 && length <= slice.buffer().length() - from;
    return known ? Arrays.copyOfRange(slice.buffer().reals(), from, from + length) : null;
  }

  /** Whether a size is known now, and is from 1 to a limit. */
  public static boolean isAtMost(Expr size, int limit) {
    return size.intOr(0) >= 1 && size.intOr(0) <= limit;
  }
}
