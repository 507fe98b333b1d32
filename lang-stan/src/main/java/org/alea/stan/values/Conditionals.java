package org.alea.stan.values;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;

/** Expressions of which only one side may run. Where running both is harmless, nothing branches. */
public final class Conditionals {
  private Conditionals() {}

  /** A value, and the statements that must run before it is read. */
  private record Arm<T>(List<Stmt> statements, T value) {
    static <T> Arm<T> of(Code code, Supplier<T> source) {
      List<T> value = new ArrayList<>();
      List<Stmt> statements = code.capture(() -> value.add(source.get()));
      return new Arm<>(statements, value.getFirst());
    }

    T replay(Code code) {
      statements.forEach(code::emit);
      return value;
    }
  }

  public static Expr scalar(
      Code code, Expr condition, Supplier<Expr> then, Supplier<Expr> otherwise) {
    Expr truth = condition.truth();
    if (truth instanceof Constant) {
      return (truth.is(1) ? then : otherwise).get();
    }
    Arm<Expr> first = Arm.of(code, then);
    Arm<Expr> second = Arm.of(code, otherwise);
    return isHarmless(first) && isHarmless(second)
        ? Expr.select(truth, first.value, second.value)
        : code.choose(truth, () -> first.replay(code), () -> second.replay(code));
  }

  /** {@code left && right}, or {@code left || right}. */
  public static Expr logical(Code code, boolean and, Expr left, Supplier<Expr> right) {
    Expr decided = Expr.of(and ? 0 : 1);
    Expr open = and ? left.truth() : left.not();
    if (open.is(0)) {
      return decided;
    }
    Arm<Expr> arm = Arm.of(code, () -> right.get().truth());
    if (isHarmless(arm)) {
      return and ? left.and(arm.value) : left.or(arm.value);
    }
    return code.choose(open, () -> arm.replay(code), () -> decided);
  }

  public static Value value(
      Code code, Type type, Expr condition, Supplier<Value> then, Supplier<Value> otherwise) {
    Expr truth = condition.truth();
    if (truth instanceof Constant) {
      return (truth.is(1) ? then : otherwise).get().promote(type);
    }
    if (type instanceof Type.Dense dense && dense.rank() == 0) {
      return Tensor.of(
              scalar(
                  code,
                  truth,
                  () -> ((Tensor) then.get()).scalar(),
                  () -> ((Tensor) otherwise.get()).scalar()))
          .promote(type);
    }
    Arm<Value> first = Arm.of(code, then);
    Arm<Value> second = Arm.of(code, otherwise);
    if (first.statements.isEmpty()
        && second.statements.isEmpty()
        && first.value instanceof Tensor a
        && second.value instanceof Tensor b
        && a.dims().equals(b.dims())) {
      Expr decision = code.let(truth);
      return Tensor.lazy(
          (Type.Dense) type, a.dims(), i -> scalar(code, decision, () -> a.at(i), () -> b.at(i)));
    }
    Join join = new Join(code, type);
    join.declare();
    code.when(truth, () -> join.set(first.replay(code)), () -> join.set(second.replay(code)));
    return join.value();
  }

  private static boolean isHarmless(Arm<Expr> arm) {
    return arm.statements.isEmpty() && Probe.isSafe(arm.value);
  }
}
