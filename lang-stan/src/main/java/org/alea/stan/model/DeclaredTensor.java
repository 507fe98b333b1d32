package org.alea.stan.model;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.constraint.Structure;
import org.alea.ad.define.constraint.Transform;
import org.alea.ad.factors.FactoredProgram;
import org.alea.stan.ast.Constraint;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.SizedType;
import org.alea.stan.ast.Statement;
import org.alea.stan.lowering.LoweringContext;
import org.alea.stan.values.Values;
import org.jspecify.annotations.Nullable;

/**
 * One tensor of a declared variable: the variable itself, or a slot of a tuple.
 *
 * @param name what messages call it
 */
record DeclaredTensor(String name, Constraint constraint) {
  /** The leaves of a variable, in the order of {@link Value#leaves()}. */
  static List<DeclaredTensor> of(Statement.Declaration declaration) {
    List<DeclaredTensor> leaves = new ArrayList<>();
    collect(declaration.name(), declaration.type(), leaves);
    return leaves;
  }

  private static void collect(String name, SizedType type, List<DeclaredTensor> leaves) {
    switch (type) {
      case SizedType.Basic basic -> leaves.add(new DeclaredTensor(name, basic.constraint()));
      case SizedType.Array array -> collect(name, array.element(), leaves);
      case SizedType.Tuple tuple -> {
        for (int i = 0; i < tuple.slots().size(); i++) {
          collect(name + "." + (i + 1), tuple.slots().get(i), leaves);
        }
      }
    }
  }

  /** Writes the checks that a variable's value meets its declared constraints. */
  static void check(LoweringContext context, Statement.Declaration declaration) {
    context.locate(declaration.position());
    Iterator<Tensor> tensors = context.variables.get(declaration.name()).leaves().iterator();
    for (DeclaredTensor leaf : of(declaration)) {
      Tensor tensor = tensors.next();
      if (!(leaf.constraint instanceof Constraint.Affine)) {
        leaf.transform(context).check(context.code, leaf.name, tensor);
      }
    }
  }

  /** The constraint, if it ties elements together. */
  @Nullable Structure structure() {
    return constraint instanceof Constraint.Structure kind ? Structure.valueOf(kind.name()) : null;
  }

  /** The transform, with its bounds evaluated at this point of the code. */
  Transform transform(LoweringContext context) {
    return switch (constraint) {
      case Constraint.None _ -> Transform.NONE;
      case Constraint.Structure _ -> Objects.requireNonNull(structure());
      case Constraint.Bounds it ->
          Transform.bounds(setting(context, it.lower()), setting(context, it.upper()));
      case Constraint.Affine it ->
          Transform.affine(setting(context, it.offset()), setting(context, it.multiplier()));
    };
  }

  /** As a parameter of the IR, with a part of the density's input. */
  FactoredProgram.Parameter describe(LoweringContext context, int from, int until, Tensor value) {
    double[] range = {Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY};
    if (constraint instanceof Constraint.Bounds it) {
      context.code.capture(
          () -> {
            range[0] = FactoredProgram.Parameter.bound(setting(context, it.lower()), range[0]);
            range[1] = FactoredProgram.Parameter.bound(setting(context, it.upper()), range[1]);
          });
    }
    return new FactoredProgram.Parameter(
        name, context.code.site(), from, until, range[0], range[1], structure(), value);
  }

  private static @Nullable Tensor setting(
      LoweringContext context, @Nullable Expression expression) {
    return expression == null
        ? null
        : Values.settle(context.code, context.expressions.tensor(expression).toReal());
  }
}
