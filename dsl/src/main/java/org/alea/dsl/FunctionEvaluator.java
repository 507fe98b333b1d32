package org.alea.dsl;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.jspecify.annotations.Nullable;

/** One thread's memory for a {@link RealFunction}. */
final class FunctionEvaluator {
  private static final RandomGenerator NO_RANDOM =
      () -> {
        throw new IllegalStateException("a function cannot draw random numbers");
      };

  private final Evaluator plain;
  private final Supplier<Model> tangentModel;
  private final int arity;
  private final double[] results = new double[2];

  /** The point, and then the direction. */
  private final double[] seeded;

  private @Nullable Evaluator tangent;

  FunctionEvaluator(Model model, Supplier<Model> tangentModel) {
    this.plain = model.open(true);
    this.tangentModel = tangentModel;
    this.arity = model.dimension();
    this.seeded = new double[2 * arity];
  }

  double value(double[] point) {
    double value = plain.logDensity(point);
    // As a density, a rejection and NaN both read as negative infinity.
    return value == Double.NEGATIVE_INFINITY ? exactly(point) : value;
  }

  private double exactly(double[] point) {
    return plain.outputs(point, NO_RANDOM, results) ? results[0] : Double.NaN;
  }

  double reverse(double[] point, double[] gradient) {
    double value = plain.logDensityGradient(point, gradient);
    if (Double.isFinite(value)) {
      return value;
    }
    Arrays.fill(gradient, Double.NaN);
    return exactly(point);
  }

  double forward(double[] point, double[] gradient) {
    System.arraycopy(point, 0, seeded, 0, arity);
    Arrays.fill(seeded, arity, 2 * arity, 0);
    for (int i = 0; i < arity; i++) {
      seeded[arity + i] = 1;
      gradient[i] = pass();
      seeded[arity + i] = 0;
    }
    return arity == 0 ? value(point) : results[0];
  }

  double along(double[] point, double[] direction) {
    System.arraycopy(point, 0, seeded, 0, arity);
    System.arraycopy(direction, 0, seeded, arity, arity);
    return pass();
  }

  private double pass() {
    if (tangent == null) {
      tangent = tangentModel.get().open(true);
    }
    boolean complete = tangent.outputs(seeded, NO_RANDOM, results);
    return complete && Double.isFinite(results[0]) ? results[1] : Double.NaN;
  }
}
