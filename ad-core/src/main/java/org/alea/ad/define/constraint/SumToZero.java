package org.alea.ad.define.constraint;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;

/** A vector that sums to zero, by its coordinates in the orthonormal Helmert basis. */
record SumToZero() implements ElementMap {
  @Override
  public List<Expr> freeDims(List<Expr> dims) {
    return List.of(dims.getFirst().minus(1));
  }

  @Override
  public void requireDims(Code code, String name, List<Expr> dims) {
    requireElements(code, name, dims);
  }

  @Override
  public Expr constrain(Subject subject, Tensor free, Tensor value) {
    Code code = subject.code();
    expand(code, free.dim(0), free::at, (i, z) -> code.set(value, z, i));
    return Expr.of(0.0);
  }

  @Override
  public void unconstrain(Subject subject, Tensor value, Tensor free) {
    Code code = subject.code();
    project(code, free.dim(0), value::at, (i, y) -> code.set(free, y, i));
  }

  @Override
  public void check(Subject subject, Tensor value) {
    subject.expectZeroSum(value.dim(0), value::at, "sums to {}, but must sum to 0");
  }

  static void requireElements(Code code, String name, List<Expr> dims) {
    for (Expr dim : dims) {
      code.require(dim.ge(Expr.of(1)), name + " has size {}, but its type needs at least 1", dim);
    }
  }

  /** Gives the {@code count + 1} elements of the vector that has {@code count} coordinates. */
  static void expand(Code code, Expr count, UnaryOperator<Expr> y, BiConsumer<Expr, Expr> element) {
    Register later = code.variable("", Expr.of(0.0));
    code.loop(
        count,
        step -> {
          Expr n = count.minus(step);
          Expr weight = code.let(y.apply(n.minus(1)).times(norm(n).inverse()));
          element.accept(n, later.minus(weight.times(n)));
          code.assign(later, later.plus(weight));
        });
    element.accept(Expr.of(0), later);
  }

  /** Gives the {@code count} coordinates of a vector, whatever constant has been added to it. */
  static void project(
      Code code, Expr count, UnaryOperator<Expr> z, BiConsumer<Expr, Expr> coordinate) {
    Register earlier = code.variable("", Expr.of(0.0));
    code.loop(
        count,
        i -> {
          Expr n = i.plus(1);
          code.assign(earlier, earlier.plus(z.apply(i)));
          coordinate.accept(i, earlier.minus(z.apply(n).times(n)).over(norm(n)));
        });
  }

  private static Expr norm(Expr n) {
    return n.toReal().times(n.plus(1)).sqrt();
  }
}
