package org.alea.functions.container;

import java.util.List;
import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Overload;
import org.alea.ad.define.Signature;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Products;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.functions.scalar.Vectorized;
import org.jspecify.annotations.Nullable;

/** The functions behind the arithmetic operators. */
public final class Arithmetic {
  private static final List<String> CONTAINERS = List.of("vector", "row_vector", "matrix");
  private static final String ANY = "vector|row_vector|matrix";

  private Arithmetic() {}

  public static void define(Definitions definitions) {
    elementwise(definitions, "add", Op.ADD, true);
    elementwise(definitions, "subtract", Op.SUBTRACT, true);
    elementwise(definitions, "multiply", Op.MULTIPLY, false);
    elementwise(definitions, "elt_multiply", Op.MULTIPLY, true);
    elementwise(definitions, "divide", Op.DIVIDE, false);
    elementwise(definitions, "elt_divide", Op.DIVIDE, true);
    definitions.add("modulus", "int(int, int)", call -> divideIntegers(call, Op.REMAINDER));

    Overload.Body product =
        call -> Products.multiply(Checks.of(call), call.tensor(0), call.tensor(1));
    definitions.add("multiply", "real(row_vector, vector)", product);
    definitions.add("multiply", "matrix(vector, row_vector)", product);
    definitions.add("multiply", "row_vector(row_vector, matrix)", product);
    definitions.add("multiply", "$2(matrix, vector|matrix)", product);

    Overload.Body transpose = call -> Matrices.transpose(call.tensor(0));
    definitions.add("transpose", "row_vector(vector)", transpose);
    definitions.add("transpose", "vector(row_vector)", transpose);
    definitions.add("transpose", "matrix(matrix)", transpose);

    definitions.add("plus", "$1(int|real|" + ANY + ")", call -> call.tensor(0));
    definitions.add("minus", Signature.of("T(T)", Arithmetic::negated), Arithmetic::negate);
  }

  private static void elementwise(Definitions definitions, String name, Op op, boolean pairs) {
    Overload.Body body = call -> combine(call, op);
    definitions.add(name, "int(int, int)", body);
    definitions.add(name, "real(real, real)", body);
    definitions.add(name, "$2(real, " + ANY + ")", body);
    definitions.add(name, "$1(" + ANY + ", real)", body);
    if (pairs) {
      for (String type : CONTAINERS) {
        definitions.add(name, type + "(" + type + ", " + type + ")", body);
      }
    }
  }

  private static Tensor combine(Call call, Op op) {
    if (op == Op.DIVIDE && call.denseResult().isInteger()) {
      return divideIntegers(call, Op.QUOTIENT);
    }
    return Vectorized.map(call, op::of);
  }

  private static Tensor divideIntegers(Call call, Op op) {
    Expr dividend = call.scalar(0);
    Expr divisor = call.code().let(call.scalar(1));
    String message = call.name() + ": the integer {} cannot be divided by zero";
    call.code().rejectUnless(divisor.ne(Expr.of(0)), message, dividend);
    return Tensor.of(op.of(dividend, divisor));
  }

  private static @Nullable Type negated(List<Type> types) {
    return types.size() == 1 && types.getFirst() instanceof Type.Dense dense ? dense : null;
  }

  private static Tensor negate(Call call) {
    return Vectorized.map(call, x -> x[0].negate());
  }
}
