package org.alea.dsl.usage;

import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Language;
import org.alea.api.Model;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.Source;
import org.alea.dsl.JavaModel;
import org.alea.dsl.ModelBuilder;

/** Loads models of either language with one small simulated data set. */
final class Models {
  static final Registry REGISTRY = Registry.of(ServiceLoader.load(Plugin.class));
  static final CompileSettings SETTINGS = CompileSettings.of(REGISTRY);

  static final Data DATA =
      Data.of(
          "data.json",
          Map.of(
              "N", DataValue.of(5),
              "y", DataValue.of(new double[] {0.3, -1.2, 2.5, 0.7, 1.1}),
              "k", DataValue.of(new int[] {3, 0, 7, 3, 1}),
              "hit", DataValue.of(new int[] {1, 0, 1, 1, 0}),
              "group", DataValue.of(new int[] {1, 3, 2, 3, 1}),
              "none", DataValue.of(new double[0]),
              "x",
                  DataValue.of(
                      new double[] {1, 0.2, 0.5, -0.7, -1.5, 1.3, 0.1, 0.9, 2, -0.4},
                      new int[] {5, 2})));

  private static final String DATA_BLOCK =
      """
      data { int N; vector[N] y; array[N] int k; array[N] int hit; array[N] int group;
             matrix[N, 2] x; }
      """;

  private Models() {}

  static Model java(Consumer<ModelBuilder> definition) {
    return JavaModel.of("test", definition).load(DATA, SETTINGS);
  }

  static Model stan(String blocks) {
    return stan(DATA_BLOCK + blocks, DATA);
  }

  static Model stan(String program, Data data) {
    return REGISTRY
        .require(Language.class, "stan")
        .check(Source.of("model.stan", program), REGISTRY)
        .load(data, SETTINGS);
  }
}
