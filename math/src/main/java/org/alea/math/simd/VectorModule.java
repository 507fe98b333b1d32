package org.alea.math.simd;

import java.util.Optional;
import org.alea.math.special.Polynomials;

/**
 * Loads the Vector API after start-up. Naming it on the command line instead would print a warning
 * on every run. This needs {@code --add-exports java.base/jdk.internal.module=org.alea.math}.
 */
final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";

  /** The vector kernels, where this JVM and processor can run them. */
  static final Optional<Columns> KERNELS = load();

  private VectorModule() {}

  private static Optional<Columns> load() {
    if (!Polynomials.FUSED) {
      return Optional.empty();
    }
    try {
      Module vectors = ModuleLayer.boot().findModule(NAME).orElse(null);
      if (vectors == null) {
        var modules = Class.forName("jdk.internal.module.Modules");
        vectors = (Module) modules.getMethod("loadModule", String.class).invoke(null, NAME);
      }
      VectorModule.class.getModule().addReads(vectors);
      return VectorColumns.LANES > 1 ? Optional.of(new VectorColumns()) : Optional.empty();
    } catch (ReflectiveOperationException | LinkageError unavailable) {
      return Optional.empty();
    }
  }
}
