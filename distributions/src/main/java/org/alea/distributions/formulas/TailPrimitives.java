package org.alea.distributions.formulas;

import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.math.probability.LogTail;

/** Makes primitives of numerical routines that return a log tail together with its derivatives. */
public final class TailPrimitives {
  private TailPrimitives() {}

  /** A routine of a point and one shape. */
  @FunctionalInterface
  public interface OneShape {
    LogTail at(double point, double shape);
  }

  /** A routine of a point and two shapes. */
  @FunctionalInterface
  public interface TwoShapes {
    LogTail at(double point, double first, double second);
  }

  public static Primitive binary(String name, OneShape tail) {
    Primitive[] partials = new Primitive[2];
    for (int i = 0; i < partials.length; i++) {
      int by = i;
      partials[i] =
          Primitive.binary(
              name + "_by_" + i, (x, a) -> tail.at(x, a).partial(by), Primitive.DIFFERENCED);
    }
    return Primitive.binary(name, (x, a) -> tail.at(x, a).value(), of(partials));
  }

  public static Primitive ternary(String name, TwoShapes tail) {
    Primitive[] partials = new Primitive[3];
    for (int i = 0; i < partials.length; i++) {
      int by = i;
      partials[i] =
          Primitive.ternary(
              name + "_by_" + i, (x, a, b) -> tail.at(x, a, b).partial(by), Primitive.DIFFERENCED);
    }
    return Primitive.ternary(name, (x, a, b) -> tail.at(x, a, b).value(), of(partials));
  }

  /** Partials that are each a primitive of the same operands. */
  public static Primitive.Partials of(Primitive[] partials) {
    return (operands, _, by) -> partials[by].of(operands.toArray(new Expr[0]));
  }
}
