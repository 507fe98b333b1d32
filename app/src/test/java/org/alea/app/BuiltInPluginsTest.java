package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.alea.api.Data;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.host.run.Installation;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.Contracts;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Alea's own plugins are held to the rules that a third party's are. */
class BuiltInPluginsTest {
  private static final Set<String> ALGORITHMS =
      Set.of("sampler", "variational", "family", "optimizer", "expectation");

  private final Registry registry = Registry.of(ServiceLoader.load(Plugin.class));

  private static ModuleDescriptor descriptor(Path home) {
    return ModuleFinder.of(home).findAll().iterator().next().descriptor();
  }

  private static Set<String> aleaModulesRead(Class<?> type) {
    return descriptor(OutsideJar.home(type)).requires().stream()
        .map(ModuleDescriptor.Requires::name)
        .filter(name -> name.startsWith("org.alea."))
        .collect(Collectors.toSet());
  }

  private List<Plugin> algorithms() {
    return registry.all(Plugin.class).stream()
        .filter(plugin -> ALGORITHMS.stream().anyMatch(plugin.kind()::contains))
        .toList();
  }

  @TestFactory
  Stream<DynamicTest> eachPassesItsContract() {
    return registry.all(Plugin.class).stream()
        .flatMap(
            plugin ->
                Contracts.of(plugin, registry, Data.empty()).stream()
                    .map(check -> test(plugin, check)));
  }

  private static DynamicTest test(Plugin plugin, Check check) {
    return DynamicTest.dynamicTest(
        plugin.name() + " " + check.name(),
        () -> {
          try {
            check.body().run();
          } catch (Check.NotApplicable reason) {
            Assumptions.abort(reason.getMessage());
          }
        });
  }

  @Test
  void anAlgorithmReadsOnlyApiAndMath() {
    assertFalse(algorithms().isEmpty());
    for (Plugin algorithm : algorithms()) {
      Set<String> read = aleaModulesRead(algorithm.getClass());
      assertTrue(
          Set.of("org.alea.api", "org.alea.math").containsAll(read), algorithm.name() + read);
    }
  }

  @Test
  void theHostReadsNoAlgorithm() {
    for (Plugin algorithm : algorithms()) {
      String module = descriptor(OutsideJar.home(algorithm.getClass())).name();
      assertFalse(aleaModulesRead(Installation.class).contains(module), module);
      assertFalse(aleaModulesRead(Main.class).contains(module), module);
    }
  }

  @Test
  void theServiceFilesNameWhatTheModulesProvide() {
    Map<Path, List<String>> found =
        registry.all(Plugin.class).stream()
            .map(Object::getClass)
            .collect(
                Collectors.groupingBy(
                    OutsideJar::home, Collectors.mapping(Class::getName, Collectors.toList())));
    found.forEach(
        (home, classes) ->
            assertTrue(
                descriptor(home).provides().stream().anyMatch(p -> p.providers().equals(classes)),
                home::toString));
  }
}
