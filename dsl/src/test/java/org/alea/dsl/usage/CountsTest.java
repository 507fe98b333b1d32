package org.alea.dsl.usage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.ModelProvider;
import org.alea.tck.ModelContract;
import org.junit.jupiter.api.Test;

class CountsTest extends ModelContract {
  @Override
  protected ModelProvider plugin() {
    return Models.REGISTRY.require(ModelProvider.class, "counts");
  }

  @Override
  protected Data data() {
    return Data.of("data.json", Map.of("y", DataValue.of(new int[] {3, 0, 7, 3, 1})));
  }

  @Test
  void thePosteriorIsTheConjugateOne() {
    double[] gradient = new double[1];
    plugin()
        .load(data(), Models.SETTINGS)
        .open(true)
        .logDensityGradient(new double[] {1}, gradient);
    // Gamma(25 + 14, 1 + 5), on the log scale.
    assertEquals(39 - 6 * Math.E, gradient[0], 1e-12);
  }
}
