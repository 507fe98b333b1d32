package org.alea.functions.scalar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Signature;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Operation;
import org.jspecify.annotations.Nullable;

/** Defines a function of scalars for containers too, element by element. */
public final class Vectorized {
  private static final Signature REAL = signature("R(T), element by element", false, false);
  private static final Signature REAL_REAL =
      signature("R(T1, T2), element by element", false, false, false);

  /** Of an integer and a real, in that order. */
  static final Signature INT_REAL =
      signature("R(int or int array, T), element by element", false, true, false);

  /** Of a real and an integer, in that order. */
  static final Signature REAL_INT =
      signature("R(T, int or int array), element by element", false, false, true);

  /** Of two integers, giving an integer. */
  static final Signature INT_INT =
      signature("ints(int or int array, int or int array), element by element", true, true, true);

  private Vectorized() {}

  /** One element of the result. It may write checks, through the call. */
  @FunctionalInterface
  public interface Unary {
    Expr of(Call call, Expr x);
  }

  /** One element of the result. It may write checks, through the call. */
  @FunctionalInterface
  public interface Binary {
    Expr of(Call call, Expr x, Expr y);
  }

  /** Defines a real function of a real. */
  public static void unary(Definitions definitions, String name, Unary element) {
    definitions.add(name, REAL, call -> call.tensor(0).map(x -> element.of(call, x.toReal())));
  }

  static void unary(Definitions definitions, String name, Operation operation) {
    unary(definitions, name, (_, x) -> operation.of(x));
  }

  /** Defines a real function of two reals. A scalar goes with every element of a container. */
  public static void binary(Definitions definitions, String name, Binary element) {
    binary(definitions, name, REAL_REAL, (call, x, y) -> element.of(call, x.toReal(), y.toReal()));
  }

  static void binary(Definitions definitions, String name, Signature signature, Binary element) {
    definitions.add(name, signature, call -> map(call, x -> element.of(call, x[0], x[1])));
  }

  /** Applies a function to corresponding elements of all the arguments. */
  public static Tensor map(Call call, Function<Expr[], Expr> element) {
    boolean scalar = call.denseResult().rank() == 0;
    List<Tensor> arguments = new ArrayList<>();
    Tensor first = null;
    List<Expr> dims = List.of();
    for (int i = 0; i < call.arguments().size(); i++) {
      Tensor argument = call.tensor(i);
      if (argument.rank() > 0) {
        dims = first == null ? argument.dims() : call.code().sameDims(call.name(), first, argument);
        first = first == null ? argument : first;
      } else if (!scalar) {
        argument = Tensor.of(call.code().let(argument.scalar()));
      }
      arguments.add(argument);
    }
    Tensor.Elements elements =
        index -> {
          var operands = new Expr[arguments.size()];
          Arrays.setAll(operands, i -> at(arguments.get(i), index));
          return element.apply(operands);
        };
    return scalar
        ? Tensor.of(elements.at(new Expr[0]))
        : Tensor.lazy(call.denseResult(), dims, elements);
  }

  private static Expr at(Tensor tensor, Expr[] index) {
    return tensor.rank() == 0 ? tensor.scalar() : tensor.at(index);
  }

  /** The signature whose arguments are integers or not, as given. */
  static Signature signature(String description, boolean givesInteger, boolean... integers) {
    return Signature.of(
        description,
        arguments -> {
          Type.Dense shape = commonShape(arguments, integers);
          return shape == null || !givesInteger ? shape : Type.INT.withArrayRank(shape.rank());
        });
  }

  // The real containers must be of one type. An integer array need only have as many dimensions.
  private static Type.@Nullable Dense commonShape(List<Type> arguments, boolean[] integers) {
    if (arguments.size() != integers.length) {
      return null;
    }
    Type.Dense shape = Type.REAL;
    int integerRank = 0;
    for (int i = 0; i < integers.length; i++) {
      if (!(arguments.get(i) instanceof Type.Dense type) || (integers[i] && !type.isInteger())) {
        return null;
      }
      if (type.rank() == 0) {
        continue;
      }
      if (integers[i] && (integerRank == 0 || integerRank == type.rank())) {
        integerRank = type.rank();
      } else if (!integers[i] && (shape.rank() == 0 || shape.equals(type.toReal()))) {
        shape = type.toReal();
      } else {
        return null;
      }
    }
    if (shape.rank() == 0) {
      return Type.REAL.withArrayRank(integerRank);
    }
    return integerRank == 0 || integerRank == shape.rank() ? shape : null;
  }
}
