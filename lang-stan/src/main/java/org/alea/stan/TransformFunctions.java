package org.alea.stan;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.FunctionLibrary;
import org.alea.ad.define.Overload;
import org.alea.ad.define.Signature;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.define.constraint.Structure;
import org.alea.ad.define.constraint.Transform;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;
import org.jspecify.annotations.Nullable;

/** The constraint transforms as functions: {@code simplex_constrain} and the like. */
public final class TransformFunctions implements FunctionLibrary {
  private static final List<String> SUFFIXES = List.of("_constrain", "_jacobian", "_unconstrain");

  private @Nullable Definitions definitions;

  public TransformFunctions() {}

  @Override
  public String name() {
    return "transforms";
  }

  @Override
  public String description() {
    return "Stan's constraint transforms, their inverses and their Jacobians";
  }

  @Override
  public List<Overload> overloads(String name) {
    for (String suffix : SUFFIXES) {
      if (name.endsWith(suffix)) {
        return definitions().overloads(name);
      }
    }
    return List.of();
  }

  @Override
  public Set<String> names() {
    return definitions().names();
  }

  private synchronized Definitions definitions() {
    if (definitions == null) {
      definitions = new Definitions(List.of(TransformFunctions::define));
    }
    return definitions;
  }

  private static void define(Definitions all) {
    elementwise(all, "lower_bound", 1, call -> Transform.bounds(call.tensor(1), null));
    elementwise(all, "upper_bound", 1, call -> Transform.bounds(null, call.tensor(1)));
    elementwise(
        all, "lower_upper_bound", 2, call -> Transform.bounds(call.tensor(1), call.tensor(2)));
    elementwise(
        all, "offset_multiplier", 2, call -> Transform.affine(call.tensor(1), call.tensor(2)));
    structured(all, "ordered", Structure.ORDERED, 0);
    structured(all, "positive_ordered", Structure.POSITIVE_ORDERED, 0);
    structured(all, "simplex", Structure.SIMPLEX, 0);
    structured(all, "unit_vector", Structure.UNIT_VECTOR, 0);
    structured(all, "sum_to_zero", Structure.SUM_TO_ZERO_VECTOR, 0);
    structured(all, "sum_to_zero", Structure.SUM_TO_ZERO_MATRIX, 0);
    structured(all, "stochastic_column", Structure.COLUMN_STOCHASTIC_MATRIX, 0);
    structured(all, "stochastic_row", Structure.ROW_STOCHASTIC_MATRIX, 0);
    structured(all, "cholesky_factor_corr", Structure.CHOLESKY_FACTOR_CORR, 1);
    structured(all, "cholesky_factor_cov", Structure.CHOLESKY_FACTOR_COV, 2);
    structured(all, "corr_matrix", Structure.CORR_MATRIX, 1);
    structured(all, "cov_matrix", Structure.COV_MATRIX, 1);
  }

  private static void elementwise(
      Definitions all, String stem, int settings, Function<Call, Transform> transform) {
    Signature signature =
        new Promoting(
            "T(T" + ", T|real".repeat(settings) + ")",
            types -> {
              boolean fits = types.size() == settings + 1 && types.getFirst() instanceof Type.Dense;
              for (Type type : types) {
                fits &= type.equals(types.getFirst()) || type.equals(Type.REAL);
              }
              return fits ? types.getFirst() : null;
            });
    for (String suffix : List.of("_constrain", "_jacobian")) {
      all.add(
          stem + suffix,
          signature,
          call -> constrain(call, transform.apply(call), call.tensor(0).dims()));
    }
    all.add(stem + "_unconstrain", signature, call -> unconstrain(call, transform.apply(call)));
  }

  /** Defines a transform of which a call gives {@code sizes} of the result's sizes. */
  private static void structured(Definitions all, String stem, Structure structure, int sizes) {
    Signature forward = nested(structure.free(), structure.constrained(), sizes);
    for (String suffix : List.of("_constrain", "_jacobian")) {
      all.add(stem + suffix, forward, call -> constrain(call, structure, dims(call, structure)));
    }
    all.add(
        stem + "_unconstrain",
        nested(structure.constrained(), structure.free(), 0),
        call -> unconstrain(call, structure));
  }

  private static Signature nested(Type.Element from, Type.Element to, int sizes) {
    return Signature.of(
        to + "(" + from + ", int".repeat(sizes) + "), or the same in arrays",
        types ->
            types.size() == sizes + 1
                    && types.getFirst() instanceof Type.Dense first
                    && first.element() == from
                    && types.stream().skip(1).allMatch(Type.INT::equals)
                ? new Type.Dense(to, first.arrayRank())
                : null);
  }

  /** The sizes of the constrained value. */
  private static List<Expr> dims(Call call, Structure structure) {
    Code code = call.code();
    Tensor free = call.tensor(0);
    List<Expr> dims = new ArrayList<>(free.dims());
    if (call.arguments().size() == 1) {
      List<Expr> shrunk = structure.freeDims(free.dims());
      for (int i = 0; i < dims.size(); i++) {
        dims.set(i, dims.get(i).plus(dims.get(i).minus(shrunk.get(i))));
      }
      return dims;
    }
    Expr given = dims.removeLast();
    for (int position : new int[] {1, call.arguments().size() - 1}) {
      Expr size = code.let(call.scalar(position));
      code.require(size.ge(Expr.of(0)), call.name() + ": the size {} is negative", size);
      dims.add(size.max(Expr.of(0)));
    }
    structure.requireDims(code, "the result of " + call.name(), dims);
    code.sameSize(call.name(), given, structure.freeDims(dims).getLast());
    return dims;
  }

  private static Value constrain(Call call, Transform transform, List<Expr> dims) {
    Transform.Constrained result =
        transform.constrain(call.code(), "the result of " + call.name(), argument(call), dims);
    if (call.name().endsWith("_jacobian")) {
      call.code().addToTarget(result.logJacobian(), Stmt.Role.JACOBIAN);
    }
    return result.value();
  }

  private static Value unconstrain(Call call, Transform transform) {
    Tensor value = argument(call);
    String name = call.name() + ": x";
    transform.check(call.code(), name, value);
    return transform.unconstrain(call.code(), name, value);
  }

  private static Tensor argument(Call call) {
    return call.tensor(0).rank() == 0 ? Tensor.of(call.code().let(call.scalar(0))) : call.stored(0);
  }

  /** A signature whose rule sees every argument promoted to reals. */
  private record Promoting(String description, Function<List<Type>, @Nullable Type> rule)
      implements Signature {
    @Override
    public @Nullable Match match(List<Type> arguments) {
      List<Type> reals = arguments.stream().map(Type::toReal).toList();
      Type result = rule.apply(reals);
      return result == null ? null : new Match(result, reals);
    }

    @Override
    public String toString() {
      return description;
    }
  }
}
