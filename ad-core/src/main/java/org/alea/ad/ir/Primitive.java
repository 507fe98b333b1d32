package org.alea.ad.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A real function of reals, computed by Java code, with its partials as expressions.
 *
 * <p>The code must be pure and total: it may be run early, late, once for many rows, or on values
 * that a check is about to refuse, and gives NaN outside its domain. Primitives compare by
 * identity, so keep each in a static field.
 */
public final class Primitive implements Operation {
  /** The partials of a function whose derivative is zero, such as the floor. */
  public static final Partials FLAT = (operands, result, operand) -> Expr.of(0.0);

  /**
   * For a function that is itself only a partial, and has none written. A gradient never asks for
   * them, and a second derivative gets central differences.
   */
  public static final Partials DIFFERENCED =
      (operands, result, operand) -> {
        Expr x = operands.get(operand);
        Expr wide = difference((Apply) result, operand, x.abs().max(Expr.of(0.01)));
        // Near the edge of its domain, only a step in proportion to the operand stays inside.
        Expr narrow = difference((Apply) result, operand, x.abs());
        return Expr.select(wide.isFinite(), wide, Expr.select(x.isFinite(), narrow, Expr.of(0.0)));
      };

  /** The cube root of the precision, which balances rounding against truncation. */
  public static final double DIFFERENCE_STEP = 6e-6;

  private final String name;
  private final Body body;
  private final Partials partials;
  private final @Nullable Function<List<Expr>, Expr> shortcut;

  /** Gives the derivative of {@code result} by the operand at the given position. */
  @FunctionalInterface
  public interface Partials {
    Expr by(List<Expr> operands, Expr result, int operand);
  }

  /** A function of three reals. */
  @FunctionalInterface
  public interface Ternary {
    double applyAsDouble(double a, double b, double c);
  }

  /** The code of a primitive. */
  public sealed interface Body {
    /** Of one operand. */
    record One(DoubleUnaryOperator code) implements Body {}

    /** Of two operands. */
    record Two(DoubleBinaryOperator code) implements Body {}

    /** Of three operands. */
    record Three(Ternary code) implements Body {}

    /** Of any number of operands. */
    record Many(ToDoubleFunction<double[]> code) implements Body {}
  }

  private Primitive(String name, Body body, Partials partials) {
    this(name, body, partials, null);
  }

  private Primitive(
      String name, Body body, Partials partials, @Nullable Function<List<Expr>, Expr> shortcut) {
    this.shortcut = shortcut;
    this.name = name;
    this.body = body;
    this.partials = partials;
  }

  public static Primitive unary(String name, DoubleUnaryOperator value, Partials partials) {
    return new Primitive(name, new Body.One(value), partials);
  }

  public static Primitive binary(String name, DoubleBinaryOperator value, Partials partials) {
    return new Primitive(name, new Body.Two(value), partials);
  }

  public static Primitive ternary(String name, Ternary value, Partials partials) {
    return new Primitive(name, new Body.Three(value), partials);
  }

  public static Primitive nary(String name, ToDoubleFunction<double[]> value, Partials partials) {
    return new Primitive(name, new Body.Many(value), partials);
  }

  /**
   * This function with a formula that vector kernels can run in its place. The formula is never
   * differentiated, and gives NaN wherever it is not accurate.
   */
  public Primitive withShortcut(Function<List<Expr>, Expr> formula) {
    return new Primitive(name, body, partials, formula);
  }

  /** That formula on some operands. */
  public Optional<Expr> shortcut(List<Expr> operands) {
    return Optional.ofNullable(shortcut).map(formula -> formula.apply(operands));
  }

  private static Expr difference(Apply result, int operand, Expr size) {
    Expr step = size.times(DIFFERENCE_STEP).detach();
    List<Expr> above = new ArrayList<>(result.operands());
    List<Expr> below = new ArrayList<>(result.operands());
    above.set(operand, result.operand(operand).plus(step));
    below.set(operand, result.operand(operand).minus(step));
    return result.with(above).minus(result.with(below)).over(step.times(2));
  }

  /** Whether its partials are {@link #DIFFERENCED}. */
  public boolean isDifferenced() {
    return partials == DIFFERENCED;
  }

  public Body body() {
    return body;
  }

  @Override
  public Expr of(Expr... given) {
    Expr[] operands = new Expr[given.length];
    double[] values = new double[given.length];
    boolean known = true;
    for (int i = 0; i < given.length; i++) {
      operands[i] = given[i].toReal();
      if (operands[i] instanceof Constant constant) {
        values[i] = constant.value();
      } else {
        known = false;
      }
    }
    return known ? Expr.of(evaluate(false, values)) : new Apply(this, false, operands);
  }

  @Override
  public double evaluate(boolean integer, double[] x) {
    return switch (body) {
      case Body.One one -> one.code().applyAsDouble(x[0]);
      case Body.Two two -> two.code().applyAsDouble(x[0], x[1]);
      case Body.Three three -> three.code().applyAsDouble(x[0], x[1], x[2]);
      case Body.Many many -> many.code().applyAsDouble(x);
    };
  }

  @Override
  public Expr partial(Apply result, int operand) {
    return partials.by(result.operands(), result, operand).toReal();
  }

  @Override
  public String toString() {
    return name;
  }
}
