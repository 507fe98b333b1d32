package org.alea.nuts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.alea.api.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExactPosteriorTest {
  @ParameterizedTest
  @ValueSource(strings = {"auto", "diag", "low-rank", "dense", "unit", "diag_e", "dense_e"})
  void findsTheMomentsOfACorrelatedNormal(String metric) {
    Fit fit = Fit.of(Target.correlated(4, 0.9), metric, 20_000);
    assertEquals(0, fit.mean(x -> x[2] / 3), 0.06);
    assertEquals(1, fit.mean(x -> x[3] * x[3] / 16), 0.08);
    assertEquals(0.9, fit.mean(x -> x[0] * x[1] / 2), 0.08);
    assertEquals(0.2, fit.mean(x -> Math.pow(x[0] - x[1] / 2, 2)), 0.012);
    assertEquals(0, fit.meanOf("divergent__"));
  }

  /** With large energy errors the weights differ widely, so a wrong choice of point would show. */
  @ParameterizedTest
  @ValueSource(doubles = {0.15, 0.6, 1.2})
  void isExactForASkewedDensityAtAnyStepSize(double stepSize) {
    Options options = Options.none().with("step-size", stepSize);
    Fit fit = new Fit(Fit.setup(Target.logGamma(1, 1), 0, options), 300_000, 2);
    assertEquals(-0.5772156649, fit.mean(x -> x[0]), 0.02);
    assertEquals(1, fit.mean(x -> Math.exp(x[0])), 0.015);
    assertEquals(1 - Math.exp(-0.1), fit.mean(x -> Math.exp(x[0]) < 0.1 ? 1 : 0), 0.005);
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "diag_e"})
  void findsATinyPosteriorFarFromTheStart(String metric) {
    Fit fit = Fit.of(Target.logGamma(2 + 5e9, 5000.5), metric, 4000);
    assertEquals(999900.0104, fit.mean(x -> Math.exp(x[0])), 2);
    assertEquals(14.1407, Math.sqrt(fit.mean(x -> Math.pow(Math.exp(x[0]) - 999900.0104, 2))), 1.2);
  }

  @Test
  void scalesTwentyOrdersOfMagnitudeApartCostNothing() {
    Fit fit = Fit.of(Target.normal(1e-10, 1, 1e10), "auto", 4000);
    assertEquals(1, fit.mean(x -> x[0] * x[0] * 1e20), 0.12);
    assertEquals(1, fit.mean(x -> x[2] * x[2] / 1e20), 0.12);
    assertTrue(fit.meanOf("n_leapfrog__") < 8);
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY})
  void aDensityThatIsNotFiniteIsAWall(double beyond) {
    Target half =
        new Target(
            1,
            (x, gradient) -> {
              gradient[0] = x[0] < 0 ? Double.NaN : -x[0];
              return x[0] < 0 ? beyond : -x[0] * x[0] / 2;
            });
    Fit fit = Fit.of(half, "auto", 20_000);
    assertEquals(Math.sqrt(2 / Math.PI), fit.mean(x -> x[0]), 0.04);
    assertTrue(fit.adaptation.stepSize() > 0.01);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1e-9})
  void aCoordinateBoundedOnlyByRejectionDoesNotFreezeTheOthers(double precision) {
    Target slab =
        new Target(
            2,
            (x, gradient) -> {
              gradient[0] = -precision * x[0];
              gradient[1] = -x[1];
              double inside = (x[0] * gradient[0] + x[1] * gradient[1]) / 2;
              return x[0] < 0 || x[0] > 1 ? Double.NEGATIVE_INFINITY : inside;
            });
    Fit fit = Fit.of(slab, "auto", 20_000);
    assertEquals(1 / 3.0, fit.mean(x -> x[0] * x[0]), 0.03);
    assertEquals(1, fit.mean(x -> x[1] * x[1]), 0.12);
  }
}
