package org.alea.host.methods;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.alea.api.InputException;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.host.optimizing.OptimizeMethod;
import org.alea.host.predict.PredictMethod;
import org.alea.host.run.Method;
import org.alea.host.sampling.SampleMethod;
import org.alea.host.variational.VariationalMethod;
import org.alea.host.work.Spelling;

/** The ways of fitting. A new one needs a line here, and nothing else. */
public final class Methods {
  private Methods() {}

  /** Every method. */
  public static List<Method> all() {
    return List.of(
        new SampleMethod(), new VariationalMethod(), new OptimizeMethod(), new PredictMethod());
  }

  /** The method that is this command. */
  public static Optional<Method> named(String name) {
    for (Method method : all()) {
      if (method.name().equals(name)) {
        return Optional.of(method);
      }
    }
    return Optional.empty();
  }

  /** The first method that has an algorithm of this name. */
  public static Method ofAlgorithm(String algorithm, Registry registry) {
    List<String> known = new ArrayList<>();
    for (Method method : all()) {
      for (Plugin plugin : registry.all(method.algorithms())) {
        if (plugin.name().equals(algorithm)) {
          return method;
        }
        known.add(plugin.name());
      }
    }
    String hint = Spelling.suggestion(algorithm, known);
    throw new InputException(
        "no algorithm is named '%s'%s"
            .formatted(
                algorithm, hint.isEmpty() ? "; installed: " + String.join(", ", known) : hint));
  }
}
