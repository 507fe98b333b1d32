package org.alea.distributions.library;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Overload;
import org.alea.ad.define.Signature;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;
import org.alea.api.FunctionKernel;
import org.alea.api.InputException;
import org.alea.api.MultivariateKernel;
import org.alea.api.Shape;

/** Stan's functions for a plugin's function or multivariate distribution. */
final class ContainerFunctions {
  private ContainerFunctions() {}

  private static Type.Dense type(Shape shape) {
    return switch (shape) {
      case INT -> Type.INT;
      case REAL -> Type.REAL;
      case VECTOR -> Type.VECTOR;
      case ROW_VECTOR -> Type.ROW_VECTOR;
      case MATRIX -> Type.MATRIX;
      case INT_ARRAY -> Type.INT.withArrayRank(1);
      case REAL_ARRAY -> Type.REAL.withArrayRank(1);
    };
  }

  private static List<Type.Dense> types(List<Shape> shapes) {
    return shapes.stream().map(ContainerFunctions::type).toList();
  }

  private static Signature signature(Type.Dense result, List<Type.Dense> arguments) {
    return Signature.of(
        arguments.stream()
            .map(Type::toString)
            .collect(Collectors.joining(", ", result + "(", ")")));
  }

  private static List<Tensor> tensors(Call call) {
    return IntStream.range(0, call.arguments().size()).mapToObj(call::stored).toList();
  }

  static Map<String, List<Overload>> of(FunctionKernel kernel) {
    Overload.Body body =
        call -> {
          List<Tensor> tensors = tensors(call);
          Expr[] sizes =
              ContainerKernel.sizes(
                  call.code(), call.name(), tensors, kernel.result().rank(), kernel::resultSizes);
          return ContainerKernel.call(
                  call.code(),
                  call.name(),
                  tensors,
                  (arguments, given, _, result) -> kernel.evaluate(arguments, given, result),
                  kernel::pullBack)
              .run(call.denseResult(), sizes);
        };
    Signature signature = signature(type(kernel.result()), types(kernel.arguments()));
    return Map.of(kernel.name(), List.of(new Overload(signature, body)));
  }

  static Map<String, List<Overload>> of(MultivariateKernel kernel) {
    List<Type.Dense> one = types(kernel.arguments());
    if (one.isEmpty()) {
      throw new InputException("the distribution '" + kernel.name() + "' declares no outcome");
    }
    List<Type.Dense> many = new ArrayList<>(one);
    many.set(0, one.getFirst().withArrayRank(one.getFirst().arrayRank() + 1));
    List<Overload> densities =
        List.of(
            new Overload(
                signature(Type.REAL, one), call -> Tensor.of(density(kernel, call, tensors(call)))),
            new Overload(signature(Type.REAL, many), call -> Tensor.of(sum(kernel, call))));
    String suffix = one.getFirst().isInteger() ? "pmf" : "pdf";
    Map<String, List<Overload>> functions = new HashMap<>();
    functions.put(kernel.name() + "_l" + suffix, densities);
    functions.put(kernel.name() + "_lu" + suffix, densities);
    if (kernel.canSample()) {
      Signature signature = signature(one.getFirst(), one.subList(1, one.size()));
      functions.put(
          kernel.name() + "_rng", List.of(new Overload(signature, call -> draw(kernel, call))));
    }
    return functions;
  }

  private static Expr sum(MultivariateKernel kernel, Call call) {
    List<Tensor> all = tensors(call);
    return call.code()
        .sumOfRows(
            all.getFirst().dim(0),
            row -> {
              List<Tensor> own = new ArrayList<>(all);
              own.set(0, all.getFirst().part(row));
              return density(kernel, call, own);
            });
  }

  private static Expr density(MultivariateKernel kernel, Call call, List<Tensor> tensors) {
    ContainerKernel.Forward value =
        (arguments, sizes, _, result) -> {
          double[][] unused = new double[arguments.length][];
          Arrays.setAll(unused, i -> new double[arguments[i].length]);
          result[0] = kernel.logDensity(arguments, sizes, unused);
        };
    ContainerKernel.Reverse slopes =
        (arguments, sizes, adjoints, partials) -> {
          boolean inside = Double.isFinite(kernel.logDensity(arguments, sizes, partials));
          for (double[] each : partials) {
            Arrays.setAll(each, k -> inside ? each[k] * adjoints[0] : 0);
          }
        };
    Code code = call.code();
    return code.let(
        ContainerKernel.call(code, call.name(), tensors, value, slopes).run(Type.REAL).scalar());
  }

  private static Tensor draw(MultivariateKernel kernel, Call call) {
    List<Tensor> tensors = tensors(call);
    Expr[] sizes =
        ContainerKernel.sizes(
            call.code(), call.name(), tensors, call.denseResult().rank(), kernel::outcomeSizes);
    return ContainerKernel.call(
            call.code(),
            call.name(),
            tensors,
            (parameters, given, machine, outcome) ->
                kernel.sample(parameters, given, machine.random(), outcome),
            (_, _, _, _) -> {})
        .impure()
        .run(call.denseResult(), sizes);
  }
}
