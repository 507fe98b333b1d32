package org.alea.stan.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.alea.api.Hessian;
import org.alea.api.Model;
import org.alea.api.Views;
import org.alea.stan.Stan;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The views of generated models agree with the density that they are views of. */
class RandomViewsTest {
  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("alea.programs", 42));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void thePartsAddUpAndHessianProductsMatchDifferences(long seed) {
    RepeatedRows generated = new RepeatedRows(seed);
    Model model = Stan.load(generated.text(), generated.data(), Stan.settings());
    Views views = model.capability(Views.class).orElseThrow();
    Random random = new Random(seed);
    double[] x = random.doubles(model.dimension(), -1, 1).toArray();
    double[] direction = random.doubles(model.dimension(), -1, 1).toArray();
    double[] elsewhere = moved(x, direction, 0.3);
    String text = generated.text();

    double change = density(model, elsewhere) - density(model, x);
    double changeOfParts = 0;
    for (Model part : List.of(views.prior(false), views.likelihood(false))) {
      changeOfParts += density(part, elsewhere) - density(part, x);
    }
    assertEquals(change, changeOfParts, 1e-8 * (1 + Math.abs(density(model, x))), text);

    double[] rows = new double[views.pointwise().rows()];
    if (!text.contains("x[n] < b")) {
      assertTrue(views.pointwise().open().logLikelihoods(x, rows));
      double likelihood = density(views.likelihood(true), x);
      assertEquals(likelihood, Arrays.stream(rows).sum(), 1e-9 * (1 + Math.abs(likelihood)), text);
    }

    double[] product = new double[x.length];
    model
        .capability(Hessian.class)
        .orElseThrow()
        .openProducts(true)
        .multiply(x, direction, new double[x.length], product);
    double[] above = gradient(model, moved(x, direction, 1e-6));
    double[] below = gradient(model, moved(x, direction, -1e-6));
    double largest = Arrays.stream(product).map(Math::abs).max().orElseThrow();
    for (int i = 0; i < x.length; i++) {
      assertEquals((above[i] - below[i]) / 2e-6, product[i], 1e-6 * (1 + largest), text);
    }
  }

  private static double[] moved(double[] x, double[] direction, double step) {
    return IntStream.range(0, x.length).mapToDouble(i -> x[i] + step * direction[i]).toArray();
  }

  private static double density(Model model, double[] x) {
    return model.open(true).logDensity(x);
  }

  private static double[] gradient(Model model, double[] x) {
    double[] gradient = new double[x.length];
    model.open(true).logDensityGradient(x, gradient);
    return gradient;
  }
}
