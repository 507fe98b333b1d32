package org.alea.tck;

import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.Contracts;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * What every plugin must do: declare a name, a kind and options that can be typed on a command
 * line.
 *
 * @param <P> the kind of plugin
 */
public abstract class PluginContract<P extends Plugin> {
  /** For subclasses. */
  protected PluginContract() {}

  /** The plugin under test. */
  protected abstract P plugin();

  /** The option values to test it with; by default none are given. */
  protected Options options() {
    return Options.none();
  }

  /** The other plugins that it may ask for; by default those on the module path or class path. */
  protected Registry registry() {
    return Registry.of(ServiceLoader.load(Plugin.class));
  }

  /** The checks of the plugin's own kind. */
  List<Check> checks() {
    return List.of();
  }

  /** One test for each clause of the contract. */
  @TestFactory
  public final Stream<DynamicTest> contract() {
    return Stream.concat(Contracts.declaration(plugin()).stream(), checks().stream())
        .map(check -> DynamicTest.dynamicTest(check.name(), () -> run(check)));
  }

  private static void run(Check check) throws Exception {
    try {
      check.body().run();
    } catch (Check.NotApplicable reason) {
      Assumptions.abort(String.valueOf(reason.getMessage()));
    }
  }
}
