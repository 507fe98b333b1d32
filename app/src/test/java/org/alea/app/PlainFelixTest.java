package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.regex.Pattern;
import org.alea.api.Plugin;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.launch.FrameworkFactory;
import org.osgi.framework.wiring.BundleWiring;

/** Every module starts as a bundle in a Felix that knows nothing of Alea, and samples there. */
class PlainFelixTest {
  private static final String DRIVER =
      """
      public class Driver {
        public static double[] sample(List<ClassLoader> bundles, String gradient) throws Exception {
          List<Plugin> plugins = new ArrayList<>();
          for (ClassLoader bundle : bundles) {
            ServiceLoader.load(Plugin.class, bundle).forEach(plugins::add);
          }
          Registry registry = Registry.of(plugins);
          var folder = java.nio.file.Path.of("../examples/counts");
          String text = java.nio.file.Files.readString(folder.resolve("model.stan"));
          Data data = registry.require(DataReader.class, "json")
              .read(folder.resolve("data.json"), Options.none());
          Model model = registry.require(Language.class, "stan")
              .check(Source.of("model.stan", text), registry)
              .load(data, CompileSettings.of(registry).withGradient(gradient));
          RandomStreams streams = new RandomStreams(1, 1);
          ChainSetup setup = ChainSetup.of(model, model.open(true), 200, Options.none());
          Chain chain = registry.require(Sampler.class, "nuts")
              .init(setup, new double[] {3}, streams.stream(0, "init"));
          double[] draws = new double[800];
          for (int i = 0; i < 1000; i++) {
            chain.step(i, streams.stream(i, "step"));
            draws[Math.max(0, i - 200)] = Math.exp(chain.position()[0]);
          }
          return draws;
        }
      }
      """;

  @TempDir private Path scratch;

  @ParameterizedTest
  @ValueSource(strings = {"compiled", "tape"})
  void samplesTheCountsExample(String gradient) throws Exception {
    Framework felix =
        ServiceLoader.load(FrameworkFactory.class)
            .findFirst()
            .orElseThrow()
            .newFramework(
                Map.of(
                    Constants.FRAMEWORK_STORAGE,
                    scratch.resolve("felix").toString(),
                    "felix.service.urlhandlers",
                    "false",
                    "felix.bootdelegation.implicit",
                    "false"));
    felix.start();
    try {
      List<ClassLoader> loaders = startAll(felix.getBundleContext());
      assertNotSame(Plugin.class, loaders.getLast().loadClass(Plugin.class.getName()));
      var sample =
          loaders
              .getLast()
              .loadClass("outside.Driver")
              .getMethod("sample", List.class, String.class);
      double[] draws = (double[]) sample.invoke(null, loaders, gradient);
      // Gamma(25 + sum(y), 1 + N), whose sd is 0.112.
      assertEquals(50_136 / 2001.0, Arrays.stream(draws).average().orElseThrow(), 0.03);
    } finally {
      felix.stop();
      felix.waitForStop(0);
    }
  }

  /** The command line and the plugins, and every module that they require but Felix. */
  private static Set<Path> modules() {
    ModuleFinder finder =
        ModuleFinder.of(
            Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(Path::of)
                .toArray(Path[]::new));
    Deque<Path> pending = new ArrayDeque<>(List.of(OutsideJar.home(Main.class)));
    ServiceLoader.load(Plugin.class).stream().forEach(p -> pending.add(OutsideJar.home(p.type())));
    // Vavr's bundle imports the annotations.
    pending.add(OutsideJar.home(org.jspecify.annotations.Nullable.class));
    Set<Path> homes = new LinkedHashSet<>();
    while (!pending.isEmpty()) {
      Path home = pending.pop();
      if (homes.add(home)) {
        ModuleFinder.of(home).findAll().iterator().next().descriptor().requires().stream()
            .filter(required -> !required.modifiers().contains(Requires.Modifier.STATIC))
            .map(Requires::name)
            .filter(name -> !name.matches("(java|jdk|org.apache.felix)\\..*"))
            .map(name -> finder.find(name).orElseThrow().location().orElseThrow())
            .forEach(location -> pending.add(Path.of(location)));
      }
    }
    return homes;
  }

  /** The class loaders of the bundles, with the driver's last. */
  private List<ClassLoader> startAll(BundleContext felix) throws IOException, BundleException {
    List<Bundle> bundles = new ArrayList<>();
    for (Path home : modules()) {
      byte[] jar =
          Files.isDirectory(home) ? OutsideJar.ofClasses(home).bytes() : Files.readAllBytes(home);
      bundles.add(felix.installBundle(home.toString(), new ByteArrayInputStream(jar)));
    }
    byte[] driver = OutsideJar.compile(scratch, DRIVER).bytes();
    bundles.add(felix.installBundle("driver", new ByteArrayInputStream(driver)));
    List<ClassLoader> loaders = new ArrayList<>();
    for (Bundle bundle : bundles) {
      bundle.start();
      loaders.add(bundle.adapt(BundleWiring.class).getClassLoader());
    }
    return loaders;
  }
}
