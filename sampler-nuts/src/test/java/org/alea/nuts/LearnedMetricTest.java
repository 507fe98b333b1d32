package org.alea.nuts;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.alea.api.InverseMetric;
import org.alea.api.InverseMetric.Form;
import org.alea.api.Options;
import org.junit.jupiter.api.Test;

class LearnedMetricTest {
  @Test
  void gradientsGiveTheExactVariancesOfIndependentNormals() {
    InverseMetric metric = Fit.of(Target.normal(0.01, 1, 30), "auto", 1).adaptation.inverseMetric();
    assertEquals(Form.DIAGONAL, metric.form());
    assertArrayEquals(new double[] {1e-4, 1, 900}, metric.values(), 1e-9);
  }

  @Test
  void gradientsGiveTheExactCovarianceOfCorrelatedNormals() {
    InverseMetric metric = Fit.of(Target.correlated(2, 0.9), "dense", 1).adaptation.inverseMetric();
    assertArrayEquals(new double[] {1, 1.8, 1.8, 4}, metric.values(), 1e-5);
  }

  @Test
  void stansEstimateApproachesTheCovariance() {
    Options options = Options.none().with("metric", "dense_e");
    Fit fit = new Fit(Fit.setup(Target.correlated(2, 0.9), 20_000, options), 1, 1);
    assertArrayEquals(new double[] {1, 1.8, 1.8, 4}, fit.adaptation.inverseMetric().values(), 0.2);
  }

  @Test
  void theDefaultShortensTrajectoriesUnderStrongCorrelation() {
    Target target = Target.correlated(8, 0.999);
    assertTrue(Fit.of(target, "auto", 200).meanOf("n_leapfrog__") < 8);
    assertTrue(Fit.of(target, "diag_e", 200).meanOf("n_leapfrog__") > 40);
  }

  @Test
  void oneLongDirectionIsFoundAmongMoreDimensionsThanDraws() {
    Options options = Options.none().with("metric", "low-rank");
    Fit fit = new Fit(Fit.setup(Target.correlated(300, 0.2), 150, options), 1, 1);
    InverseMetric metric = fit.adaptation.inverseMetric();
    double overlap = 0;
    for (int i = 0; i < 300; i++) {
      overlap += metric.eigenvectors()[i] / Math.sqrt(300);
    }
    assertEquals(1, Math.abs(overlap), 0.1);
    assertTrue(metric.eigenvalues()[0] > 15);
  }

  @Test
  void aCorrectionIsMadeOnlyWhereTheGradientCostsEnough() {
    Target target = Target.correlated(2000, 0.01);
    assertEquals(0, rankAfterWarmup(new Target(2000, 1, target.density())));
    assertTrue(rankAfterWarmup(new Target(2000, 100_000_000, target.density())) > 0);
  }

  @Test
  void narrowPlacesMetInWarmupShortenTheStep() {
    Target banana =
        new Target(
            2,
            (x, gradient) -> {
              double off = (x[1] - x[0] * x[0]) / 0.7;
              gradient[0] = -x[0] + 2 * x[0] * off / 0.7;
              gradient[1] = -off / 0.7;
              return -(x[0] * x[0] + off * off) / 2;
            });
    assertTrue(Fit.of(banana, "auto", 4000).meanOf("accept_stat__") > 0.92);
    assertEquals(
        0.85, Fit.of(Target.correlated(20, 0), "auto", 4000).meanOf("accept_stat__"), 0.05);
  }

  private static int rankAfterWarmup(Target target) {
    Fit fit = new Fit(Fit.setup(target, 200, Options.none()), 1, 1);
    return fit.adaptation.inverseMetric().eigenvalues().length;
  }
}
