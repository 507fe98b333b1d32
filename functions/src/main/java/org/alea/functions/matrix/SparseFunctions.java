package org.alea.functions.matrix;

import java.util.List;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Reductions;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;

/**
 * Matrices in compressed row storage: the values w that are not zero, row by row, their columns v,
 * and the position u at which each row starts. Columns and positions count from one.
 */
public final class SparseFunctions {
  private static final String SPARSE = "int, int, vector, array[] int, array[] int";
  private static final Type.Dense INTS = Type.INT.withArrayRank(1);
  private static final Expr ZERO = Expr.of(0);
  private static final Expr ONE = Expr.of(1);

  private SparseFunctions() {}

  public static void define(Definitions definitions) {
    definitions.add(
        "csr_extract", "tuple(vector, array[] int, array[] int)(matrix)", SparseFunctions::extract);
    definitions.add("csr_extract_w", "vector(matrix)", call -> extract(call).slots().get(0));
    definitions.add("csr_extract_v", "array[] int(matrix)", call -> extract(call).slots().get(1));
    definitions.add("csr_extract_u", "array[] int(matrix)", call -> extract(call).slots().get(2));
    definitions.add("csr_to_dense_matrix", "matrix(" + SPARSE + ")", SparseFunctions::toDense);
    definitions.add(
        "csr_matrix_times_vector", "vector(" + SPARSE + ", vector)", SparseFunctions::timesVector);
  }

  private static Value.Tuple extract(Call call) {
    Code code = call.code();
    Tensor a = call.stored(0);
    List<Expr> count = List.of(Reductions.fold(code, a, ZERO, (sum, x) -> sum.plus(x.ne(ZERO))));
    Tensor values = code.allocate("", Type.VECTOR, count);
    Tensor columns = code.allocate("", INTS, count);
    Tensor starts = code.allocate("", INTS, List.of(a.dim(0).plus(1)));
    Register taken = code.variable("", ZERO);
    code.set(starts, ONE, ZERO);
    code.loop(
        a.dim(0),
        i -> {
          code.loop(a.dim(1), j -> take(code, a.at(i, j), j, values, columns, taken));
          code.set(starts, taken.plus(1), i.plus(1));
        });
    return Value.Tuple.of(values, columns, starts);
  }

  private static void take(
      Code code, Expr value, Expr column, Tensor values, Tensor columns, Register taken) {
    code.when(
        value.ne(ZERO),
        () -> {
          code.set(values, value, taken);
          code.set(columns, column.plus(1), taken);
          code.assign(taken, taken.plus(1));
        });
  }

  /** The first five arguments of a call, once they are known to describe a matrix. */
  private record Sparse(Expr rows, Expr columns, Tensor w, Tensor v, Tensor u) {
    static Sparse of(Call call) {
      Code code = call.code();
      Checks checks = Checks.of(call);
      Expr rows = checks.size("the number of rows", call.scalar(0));
      Expr columns = checks.size("the number of columns", call.scalar(1));
      Tensor w = call.stored(2);
      Tensor v = call.stored(3);
      Tensor u = call.stored(4);
      checks.sameSize("the size of w", w.dim(0), "that of v", v.dim(0));
      checks.sameSize("the size of u", u.dim(0), "one more than the rows", rows.plus(1));
      checks.sameSize("the first element of u", u.at(ZERO), "one", ONE);
      checks.sameSize(
          "the last element of u", u.at(rows), "one more than the size of w", w.dim(0).plus(1));
      String falls = checks.subject("u must not decrease, but {} comes before {}");
      code.loop(
          rows, i -> code.require(u.at(i).le(u.at(i.plus(1))), falls, u.at(i), u.at(i.plus(1))));
      code.loop(v.dim(0), k -> code.index("the columns in " + call.name(), v.at(k), columns));
      return new Sparse(rows, columns, w, v, u);
    }
  }

  private static Tensor toDense(Call call) {
    Code code = call.code();
    Sparse a = Sparse.of(call);
    Tensor dense = code.copyOf(Matrices.matrix(a.rows(), a.columns(), (_, _) -> ZERO));
    code.loop(
        a.rows(),
        i ->
            code.loop(
                a.u().at(i).minus(1),
                a.u().at(i.plus(1)).minus(1),
                k -> code.set(dense, a.w().at(k), i, a.v().at(k).minus(1))));
    return dense;
  }

  private static Tensor timesVector(Call call) {
    Sparse a = Sparse.of(call);
    Tensor x = call.tensor(5);
    Checks.of(call).sameSize("the size of the vector", x.dim(0), "the columns", a.columns());
    return call.code()
        .call(call.name(), ProductKernel::new)
        .inputs(a.w(), a.v(), a.u(), x)
        .run(Type.VECTOR, a.rows());
  }

  /** The inputs are w, v, u and the vector. */
  private static final class ProductKernel implements Kernel {
    @Override
    public void forward(Operands operands) {
      Operand w = operands.input(0);
      Operand v = operands.input(1);
      Operand u = operands.input(2);
      Operand x = operands.input(3);
      for (int i = 0; i < operands.output(0).length(); i++) {
        double sum = 0;
        for (int k = position(u, i), end = position(u, i + 1); k < end; k++) {
          sum += w.values()[w.offset() + k] * x.values()[x.offset() + position(v, k)];
        }
        operands.output(0).values()[i] = sum;
      }
    }

    @Override
    public void reverse(Operands operands) {
      Operand w = operands.input(0);
      Operand v = operands.input(1);
      Operand u = operands.input(2);
      Operand x = operands.input(3);
      for (int i = 0; i < operands.output(0).length(); i++) {
        double adjoint = operands.output(0).adjoints()[i];
        for (int k = position(u, i), end = position(u, i + 1); k < end && adjoint != 0; k++) {
          int column = position(v, k);
          w.addAdjoint(k, adjoint * x.values()[x.offset() + column]);
          x.addAdjoint(column, adjoint * w.values()[w.offset() + k]);
        }
      }
    }

    private static int position(Operand oneBased, int index) {
      return oneBased.ints()[oneBased.offset() + index] - 1;
    }
  }
}
