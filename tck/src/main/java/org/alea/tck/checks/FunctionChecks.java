package org.alea.tck.checks;

import static org.alea.tck.checks.Check.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.alea.api.DataValue;
import org.alea.api.FunctionKernel;
import org.alea.api.MultivariateKernel;
import org.alea.api.Shape;

/**
 * The contract of a {@link FunctionKernel}.
 *
 * @param points gives sets of valid arguments, each with its shapes
 */
public record FunctionChecks(FunctionKernel kernel, Supplier<List<List<DataValue>>> points) {
  private static final int SIZE = 3;

  /** A density as a function, whose derivative is its partials. */
  public static FunctionKernel of(MultivariateKernel density) {
    return new FunctionKernel() {
      @Override
      public String name() {
        return density.name();
      }

      @Override
      public List<Shape> arguments() {
        return density.arguments();
      }

      @Override
      public Shape result() {
        return Shape.REAL;
      }

      @Override
      public void evaluate(double[][] arguments, int[][] sizes, double[] result) {
        result[0] = density.logDensity(arguments, sizes, zeros(arguments));
      }

      @Override
      public void pullBack(
          double[][] arguments, int[][] sizes, double[] adjoints, double[][] partials) {
        density.logDensity(arguments, sizes, partials);
        for (double[] each : partials) {
          Arrays.setAll(each, k -> each[k] * adjoints[0]);
        }
      }
    };
  }

  /** Up to three sets of arguments at which a kernel has a finite result. */
  public static List<List<DataValue>> findArguments(FunctionKernel kernel) {
    RandomGenerator random = new SplittableRandom(1);
    List<List<DataValue>> found = new ArrayList<>();
    for (int attempt = 0; attempt < 200 && found.size() < 3; attempt++) {
      List<DataValue> point = kernel.arguments().stream().map(it -> draw(it, random)).toList();
      try {
        if (Arrays.stream(new Call(kernel, point).evaluate()).allMatch(Double::isFinite)) {
          found.add(point);
        }
      } catch (IllegalArgumentException rejected) {
        // Another point may do.
      }
    }
    return found;
  }

  /** Positive numbers, some below 1; a vector may sum to 1, and a matrix is a covariance. */
  private static DataValue draw(Shape shape, RandomGenerator random) {
    int[] sizes = new int[shape.rank()];
    Arrays.fill(sizes, SIZE);
    double[] values = random.doubles((int) Math.pow(SIZE, shape.rank()), 0.1, 2).toArray();
    double total = random.nextBoolean() && shape.rank() == 1 ? Arrays.stream(values).sum() : 1;
    Arrays.setAll(values, k -> shape.isInteger() ? Math.ceil(values[k]) : values[k] / total);
    if (shape == Shape.MATRIX) {
      Arrays.setAll(values, k -> k % (SIZE + 1) == 0 ? 1 + values[k] : 0.3);
    }
    return DataValue.of(values, sizes);
  }

  private static double[][] zeros(double[][] like) {
    return Arrays.stream(like).map(each -> new double[each.length]).toArray(double[][]::new);
  }

  private static final class Call {
    final FunctionKernel kernel;
    final double[][] arguments;
    final int[][] sizes;

    Call(FunctionKernel kernel, List<DataValue> point) {
      this.kernel = kernel;
      arguments = point.stream().map(it -> it.reals().clone()).toArray(double[][]::new);
      sizes = point.stream().map(DataValue::dims).toArray(int[][]::new);
    }

    double[] evaluate() {
      int[] own = kernel.result().rank() == 0 ? new int[0] : kernel.resultSizes(sizes);
      require(
          own.length == kernel.result().rank(), "the result has the sizes " + Arrays.toString(own));
      double[] result = new double[Arrays.stream(own).reduce(1, Math::multiplyExact)];
      Arrays.fill(result, Double.NaN);
      kernel.evaluate(arguments, sizes, result);
      return result;
    }
  }

  /** Every clause. */
  public List<Check> all() {
    return List.of(
        new Check(
            "can be named in Stan",
            () -> require(kernel.name().matches("[A-Za-z]\\w*"), "it is not a Stan identifier")),
        new Check("is pure", () -> forEach(this::pure)),
        new Check("has the derivative of its result", () -> forEach(this::derivative)),
        new Check("survives NaN", () -> forEach(this::survives)));
  }

  private void forEach(Consumer<Call> check) {
    List<List<DataValue>> all = points.get();
    if (all.isEmpty()) {
      throw new Check.NotApplicable("it accepts none of the arguments that were tried");
    }
    all.forEach(point -> check.accept(new Call(kernel, point)));
  }

  private void pure(Call call) {
    String before = Arrays.deepToString(call.arguments);
    require(Arrays.equals(call.evaluate(), call.evaluate()), "two calls gave different results");
    require(before.equals(Arrays.deepToString(call.arguments)), "it changed its arguments");
  }

  private void derivative(Call call) {
    double[] adjoints = new SplittableRandom(1).doubles(call.evaluate().length, -1, 1).toArray();
    double[][] partials = zeros(call.arguments);
    kernel.pullBack(call.arguments, call.sizes, adjoints.clone(), partials);
    for (int i = 0; i < partials.length && !kernel.result().isInteger(); i++) {
      int argument = i;
      double[] point = call.arguments[i];
      ToDoubleFunction<double[]> weighted =
          moved -> {
            call.arguments[argument] = moved;
            try {
              double[] result = call.evaluate();
              return IntStream.range(0, result.length)
                  .mapToDouble(k -> adjoints[k] * result[k])
                  .sum();
            } catch (IllegalArgumentException rejected) {
              return Double.NaN;
            } finally {
              call.arguments[argument] = point;
            }
          };
      for (int k = 0; k < point.length && !kernel.arguments().get(i).isInteger(); k++) {
        Slopes.require("partial " + k + " of argument " + i, weighted, point, k, partials[i][k]);
      }
    }
  }

  /** A sampler tries such values, and any other exception would end the run. */
  private void survives(Call call) {
    for (int i = 0; i < call.arguments.length; i++) {
      if (!kernel.arguments().get(i).isInteger()) {
        Arrays.fill(call.arguments[i], Double.NaN);
      }
      try {
        call.evaluate();
      } catch (IllegalArgumentException rejected) {
        require(rejected.getMessage() != null, "it rejects without saying why");
      }
    }
  }
}
