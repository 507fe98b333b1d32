package org.alea.ad.define.matrix;

import java.util.function.BinaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;

/** Sums of exponentials, which stay right where the terms are huge or infinite. */
public final class Reductions {
  private static final Expr HIGHEST = Expr.of(Double.MAX_VALUE);
  private static final Expr LOWEST = Expr.of(-Double.MAX_VALUE);

  private Reductions() {}

  /** Applies {@code step} to the value so far and each element, in row-major order. */
  public static Expr fold(Code code, Tensor x, Expr initial, BinaryOperator<Expr> step) {
    Register state = code.variable("", initial);
    code.forEach(x.dims(), index -> code.assign(state, step.apply(state, x.at(index))));
    return state;
  }

  /** The largest element, held finite and without a derivative: what to subtract before exp. */
  public static Expr shift(Code code, Tensor x) {
    Expr largest = fold(code, x, LOWEST, (most, element) -> most.max(element.detach()));
    return code.let(largest.min(HIGHEST).detach());
  }

  /** The nearest finite number. */
  public static Expr finite(Expr x) {
    return x.max(LOWEST).min(HIGHEST);
  }

  public static Expr logSumExp(Code code, Tensor terms) {
    Tensor x = code.store(terms);
    Expr shift = shift(code, x);
    return code.let(shift.plus(shiftedSum(code, x, shift).log()));
  }

  public static Expr logSumExp(Code code, Expr first, Expr second) {
    Expr a = code.let(first.toReal());
    Expr b = code.let(second.toReal());
    // On a tie the maximum is a and the minimum is b, so each gets half of the derivative.
    Expr high = code.let(a.max(b));
    return high.plus(b.min(a).min(HIGHEST).minus(high.max(LOWEST)).log1pExp());
  }

  public static Tensor softmax(Code code, Tensor logits) {
    Tensor x = code.store(logits);
    Expr shift = shift(code, x);
    Tensor weights = code.store(x.map(element -> element.minus(shift).exp()));
    Expr total = code.sum(x.dims(), weights::at);
    return weights.map(weight -> weight.over(total));
  }

  public static Tensor logSoftmax(Code code, Tensor logits) {
    Tensor x = code.store(logits);
    Expr shift = shift(code, x);
    Expr logTotal = code.let(shiftedSum(code, x, shift).log());
    return x.map(element -> element.minus(shift).minus(logTotal));
  }

  public static Expr sumOfSquares(Code code, Tensor x) {
    return code.sum(x.dims(), index -> x.at(index).square());
  }

  private static Expr shiftedSum(Code code, Tensor x, Expr shift) {
    return code.sum(x.dims(), index -> x.at(index).minus(shift).exp());
  }
}
