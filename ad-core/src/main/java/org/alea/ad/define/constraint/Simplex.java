package org.alea.ad.define.constraint;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;

/** Probabilities, as the softmax of a vector that sums to zero (the isometric log-ratio map). */
record Simplex() implements ElementMap {
  @Override
  public List<Expr> freeDims(List<Expr> dims) {
    return List.of(dims.getFirst().minus(1));
  }

  @Override
  public void requireDims(Code code, String name, List<Expr> dims) {
    SumToZero.requireElements(code, name, dims);
  }

  @Override
  public Expr constrain(Subject subject, Tensor free, Tensor value) {
    Code code = subject.code();
    return expand(code, value.dim(0), free::at, (i, x) -> code.set(value, x, i));
  }

  @Override
  public void unconstrain(Subject subject, Tensor value, Tensor free) {
    Code code = subject.code();
    SumToZero.project(code, free.dim(0), i -> value.at(i).log(), (i, y) -> code.set(free, y, i));
  }

  @Override
  public void check(Subject subject, Tensor value) {
    requireProbabilities(subject, value);
    subject.expectNear(
        subject.code().sum(value.dim(0), value::at),
        Expr.of(1),
        "is not a simplex: it sums to {}, not {}");
  }

  static void requireProbabilities(Subject subject, Tensor value) {
    subject
        .code()
        .forEach(
            value.dims(),
            index -> {
              Expr x = value.at(index);
              String complaint = "is {}, but a simplex has no element below 0";
              subject.at(index).expect(x.ge(Expr.of(0)), complaint, x);
            });
  }

  /** Gives the {@code size} probabilities, and returns the log Jacobian. */
  static Expr expand(Code code, Expr size, UnaryOperator<Expr> y, BiConsumer<Expr, Expr> element) {
    Tensor logits = code.allocate("", Type.VECTOR, List.of(size));
    SumToZero.expand(code, size.minus(1), y, (i, z) -> code.set(logits, z, i));
    Expr peak = code.fold(size, Expr.of(0.0), (most, i) -> most.max(logits.at(i).detach()));
    Tensor weights = code.store(logits.map(z -> z.minus(peak).exp()));
    Expr total = code.sum(size, weights::at);
    code.loop(size, i -> element.accept(i, weights.at(i).over(total)));
    // The sum of the log probabilities, in which the logits cancel, and half the log of the size.
    return size.log().times(0.5).minus(size.times(peak.plus(total.log())));
  }
}
