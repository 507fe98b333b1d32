package org.alea.nuts;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.InverseMetric;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NutsTest {
  @ParameterizedTest
  @ValueSource(strings = {"auto", "diag", "low-rank", "dense", "unit", "diag_e", "dense_e"})
  void aChainRestoredAtEveryStepMakesTheSameDraws(String metric) throws IOException {
    ChainSetup setup =
        Fit.setup(Target.correlated(12, 0.9), 250, Options.none().with("metric", metric));
    RandomStreams streams = new RandomStreams(3, 1);
    Chain unbroken = Fit.start(setup, streams);
    Chain resumed = Fit.start(setup, streams);
    for (int i = 0; i < 270; i++) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      assertTrue(resumed.snapshot(new DataOutputStream(bytes)));
      resumed =
          new Nuts()
              .restore(setup, new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));
      unbroken.step(i, streams.stream(i, "step"));
      resumed.step(i, streams.stream(i, "step"));
      assertArrayEquals(unbroken.position(), resumed.position(), "iteration " + i);
    }
  }

  @Test
  void withoutWarmupTheStepSizeIsAsGivenAndTheMetricIsUnit() {
    Options options = Options.none().with("step-size", 1e-9).with("max-depth", 6);
    Fit fit = new Fit(Fit.setup(Target.normal(1, 50), 0, options), 3, 1);
    assertEquals(1e-9, fit.adaptation.stepSize());
    assertArrayEquals(new double[] {1, 1}, fit.adaptation.inverseMetric().diagonal());
    assertEquals(6, fit.meanOf("treedepth__"));
    assertEquals(63, fit.meanOf("n_leapfrog__"));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5, 12, 19, 20, 40})
  void aShortWarmupStillGivesAUsableStepSize(int warmup) {
    for (String metric : new String[] {"auto", "dense_e"}) {
      Options options = Options.none().with("metric", metric);
      double stepSize =
          new Fit(Fit.setup(Target.normal(1, 2), warmup, options), 1, 1).adaptation.stepSize();
      assertTrue(stepSize > 0.01 && stepSize < 100, metric + ": " + stepSize);
    }
  }

  @Test
  void aHigherTargetIsReached() {
    Options options = Options.none().with("target-accept", 0.99);
    Fit fit = new Fit(Fit.setup(Target.correlated(5, 0.5), 1000, options), 1000, 1);
    assertEquals(0.99, fit.meanOf("accept_stat__"), 0.01);
  }

  @Test
  void aSavedMetricIsReused() {
    Target target = Target.correlated(20, 0.999);
    InverseMetric saved = Fit.of(target, "auto", 1).adaptation.inverseMetric();
    ChainSetup setup = Fit.setup(target, 100, Options.none().with("adapt", "step-size"));
    Fit fit = new Fit(setup.withInverseMetric(saved), 200, 5);
    assertEquals(saved, fit.adaptation.inverseMetric());
    assertTrue(fit.meanOf("n_leapfrog__") < 12);
  }

  @Test
  void anUnusableMetricIsRefused() {
    ChainSetup setup = Fit.setup(Target.normal(1, 1), 10, Options.none());
    assertRefused("has 3 rows", setup.withInverseMetric(InverseMetric.ofDiagonal(new double[3])));
    assertRefused("positive", setup.withInverseMetric(InverseMetric.ofDiagonal(new double[2])));
    InverseMetric indefinite = InverseMetric.ofDense(2, new double[] {1, 2, 2, 1});
    assertRefused("positive definite", setup.withInverseMetric(indefinite));
  }

  @Test
  void aFlatDensityIsCalledImproper() {
    Target flat = new Target(2, (x, gradient) -> 0);
    String message =
        assertThrows(InferenceException.class, () -> Fit.of(flat, "auto", 1)).getMessage();
    assertTrue(message.contains("improper"), message);
  }

  @Test
  void aFlatCoordinateIsNamed() {
    Target target = Target.normal(1, Double.POSITIVE_INFINITY);
    String message =
        assertThrows(InferenceException.class, () -> Fit.of(target, "auto", 1)).getMessage();
    assertTrue(message.contains("improper: coordinate 2"), message);
  }

  private static void assertRefused(String cause, ChainSetup setup) {
    String message = assertThrows(InputException.class, () -> new Fit(setup, 1, 1)).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
