package org.alea.dsl;

import java.util.function.Consumer;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.Model;
import org.alea.api.ModelProvider;

/**
 * A model written with this package. As a plugin it runs as {@code java:NAME}, under any algorithm,
 * and is compiled and aggregated as a Stan program is.
 */
public interface JavaModel extends ModelProvider {
  /** Reads the data, declares the parameters and states the density. It runs once for each load. */
  void define(ModelBuilder model);

  @Override
  default Model load(Data data, CompileSettings settings) {
    ModelBuilder builder = new ModelBuilder(data, settings.options());
    define(builder);
    return builder.compile(settings);
  }

  /** A model from a lambda, for a program to install in its host or to load itself. */
  static JavaModel of(String name, Consumer<ModelBuilder> definition) {
    return new JavaModel() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public void define(ModelBuilder model) {
        definition.accept(model);
      }
    };
  }
}
