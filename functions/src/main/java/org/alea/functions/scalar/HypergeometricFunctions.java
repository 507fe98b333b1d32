package org.alea.functions.scalar;

import java.util.Arrays;
import java.util.List;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.special.Hypergeometric;

/** The hypergeometric functions, summed as series. */
public final class HypergeometricFunctions {
  private static final String OF_LISTS =
      "real(vector|row_vector|array[] real, vector|row_vector|array[] real, real)";

  private HypergeometricFunctions() {}

  public static void define(Definitions definitions) {
    definitions.add("hypergeometric_1F0", "real(real, real)", HypergeometricFunctions::binomial);
    definitions.add(
        "hypergeometric_2F1", "real(real, real, real, real)", HypergeometricFunctions::gauss);
    definitions.add("hypergeometric_pFq", OF_LISTS, HypergeometricFunctions::general);
    definitions.add(
        "hypergeometric_3F2",
        OF_LISTS,
        call -> {
          call.code().sameSize(call.name(), call.tensor(0).dim(0), Expr.of(3));
          call.code().sameSize(call.name(), call.tensor(1).dim(0), Expr.of(2));
          return general(call);
        });
  }

  private static Tensor binomial(Call call) {
    Expr z = call.scalar(1);
    Domain.check(call, "z", z, z.abs().lt(Expr.of(1)), "between -1 and 1");
    return Tensor.of(z.negate().log1p().times(call.scalar(0)).negate().exp());
  }

  // Pfaff's transformation takes a negative z into (0, 1), where the series does not alternate.
  private static Tensor gauss(Call call) {
    Expr a = call.scalar(0).min(call.scalar(1));
    Expr b = Expr.select(call.scalar(0).le(call.scalar(1)), call.scalar(1), call.scalar(0));
    Expr c = call.scalar(2);
    Expr z = call.scalar(3);
    Expr negative = z.lt(Expr.of(0));
    Tensor above = pair(a, Expr.select(negative, c.minus(b), b));
    Expr sum = series(call, above, Tensor.of(c), Expr.select(negative, z.over(z.minus(1)), z));
    Expr logFactor = Expr.select(negative, z, Expr.of(0.0)).negate().log1p().times(a).negate();
    return Tensor.of(sum.times(logFactor.exp()));
  }

  private static Tensor pair(Expr first, Expr second) {
    return Tensor.lazy(Type.VECTOR, List.of(Expr.of(2)), i -> Expr.select(i[0], second, first));
  }

  private static Tensor general(Call call) {
    return Tensor.of(series(call, call.tensor(0), call.tensor(1), call.scalar(2)));
  }

  private static Expr series(Call call, Tensor above, Tensor below, Expr z) {
    Code code = call.code();
    Expr sum =
        code.let(
            code.call(call.name(), Series::new)
                .inputs(above, below, Tensor.of(z))
                .run(Type.REAL)
                .scalar());
    code.rejectUnless(
        sum.isNumber(), call.name() + ": the series diverges here, or cannot be summed accurately");
    return sum;
  }

  private static final class Series implements Kernel {
    @Override
    public void forward(Operands operands) {
      operands.output(0).values()[0] = sum(operands)[0];
    }

    @Override
    public void reverse(Operands operands) {
      double adjoint = operands.output(0).adjoints()[0];
      if (adjoint == 0) {
        return;
      }
      double[] partials = sum(operands);
      int next = 1;
      for (int input = 0; input < operands.inputCount(); input++) {
        for (int i = 0; i < operands.input(input).length(); i++) {
          operands.input(input).addAdjoint(i, adjoint * partials[next++]);
        }
      }
    }

    private static double[] sum(Operands operands) {
      return Hypergeometric.withPartials(
          copy(operands.input(0)), copy(operands.input(1)), operands.input(2).get(0));
    }

    private static double[] copy(Operand list) {
      return Arrays.copyOfRange(list.values(), list.offset(), list.offset() + list.length());
    }
  }
}
