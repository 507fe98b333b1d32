package org.alea.ad.define.matrix;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.TangentRule;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;
import org.alea.ad.run.Kernel;

/** The kernels of products, Cholesky factors and solves, with their exact derivatives. */
final class MatrixTangents {
  private MatrixTangents() {}

  private static Tensor matrix(Tensor flat, Expr rows, Expr columns) {
    return flat.reshape(Type.MATRIX, List.of(rows, columns));
  }

  private static Tensor sum(Tensor a, Tensor b, double weight) {
    return Tensor.lazy(a.type(), a.dims(), index -> a.at(index).plus(b.at(index).times(weight)));
  }

  private static Tensor lower(Tensor a, double diagonal) {
    return Matrices.matrix(
        a.dim(0),
        a.dim(1),
        (i, j) ->
            Expr.select(
                j.lt(i),
                a.at(i, j),
                Expr.select(i.eq(j), a.at(i, j).times(diagonal), Expr.of(0.0))));
  }

  /** d(A B) = dA B + A dB. */
  record OfProduct() implements TangentRule {
    @Override
    public Kernel create() {
      return new ProductKernel();
    }

    @Override
    public Tensor tangent(
        Code code, List<Expr> n, List<Tensor> inputs, List<Tensor> changes, Tensor result) {
      Tensor total = Matrices.matrix(n.get(0), n.get(2), (_, _) -> Expr.of(0.0));
      for (int moved = 0; moved < 2; moved++) {
        if (!inputs.get(moved).isStatic()) {
          Tensor a = matrix((moved == 0 ? changes : inputs).get(0), n.get(0), n.get(1));
          Tensor b = matrix((moved == 1 ? changes : inputs).get(1), n.get(1), n.get(2));
          total = sum(total, Products.multiply(code, a, b), 1);
        }
      }
      return total;
    }
  }

  /** dL = L Φ(L⁻¹ dA L⁻ᵀ), where Φ keeps the lower triangle and halves the diagonal. */
  record OfCholesky(String subject) implements TangentRule {
    @Override
    public Kernel create() {
      return new CholeskyKernel(subject);
    }

    @Override
    public Tensor tangent(
        Code code, List<Expr> n, List<Tensor> inputs, List<Tensor> changes, Tensor result) {
      Checks checks = new Checks(code, "cholesky_decompose");
      Tensor factor = matrix(result, n.get(0), n.get(0));
      Tensor change = code.store(matrix(changes.get(0), n.get(0), n.get(0)));
      Tensor mirrored =
          Matrices.matrix(n.get(0), n.get(0), (i, j) -> change.at(i.max(j), i.min(j)));
      Tensor half = code.store(Factorizations.solveLower(checks, factor, mirrored));
      Tensor inner =
          code.store(Factorizations.solveLower(checks, factor, Matrices.transpose(half)));
      return Products.multiply(code, factor, lower(inner, 0.5));
    }
  }

  /** dX = A⁻¹ (dB − dA X). */
  record OfSolve(SolveKernel.Form form, String subject) implements TangentRule {
    @Override
    public Kernel create() {
      return new SolveKernel(form, subject);
    }

    @Override
    public Tensor tangent(
        Code code, List<Expr> n, List<Tensor> inputs, List<Tensor> changes, Tensor result) {
      Checks checks = new Checks(code, "mdivide_left");
      Tensor a = matrix(inputs.get(0), n.get(0), n.get(0));
      Tensor change = matrix(changes.get(0), n.get(0), n.get(0));
      boolean triangular = form == SolveKernel.Form.LOWER;
      Tensor moved =
          Products.multiply(
              code, triangular ? lower(change, 1) : change, matrix(result, n.get(0), n.get(1)));
      Tensor sides = sum(matrix(changes.get(1), n.get(0), n.get(1)), moved, -1);
      return triangular
          ? Factorizations.solveLower(checks, a, sides)
          : Factorizations.solve(checks, a, sides);
    }
  }
}
