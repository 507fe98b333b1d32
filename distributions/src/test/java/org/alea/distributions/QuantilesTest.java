package org.alea.distributions;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ServiceLoader;
import org.alea.api.Distribution;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The distributions as a Java program uses them. */
class QuantilesTest {
  private static final Registry REGISTRY = Registry.of(ServiceLoader.load(Plugin.class));

  @ParameterizedTest
  @MethodSource("org.alea.distributions.Law#all")
  void theQuantileInvertsTheCdf(Law law) {
    Distribution distribution = Distribution.of(REGISTRY, law.name(), law.parameters());
    for (double probability : new double[] {1e-9, 0.03, 0.45, 0.999}) {
      double y = distribution.quantile(probability);
      double margin = 1e-11 * Math.abs(y) + 1e-300;
      assertTrue(distribution.cdf(y + margin) >= probability * (1 - 1e-9), probability + " " + y);
      assertTrue(distribution.cdf(y - margin) <= probability * (1 + 1e-9), probability + " " + y);
    }
  }
}
