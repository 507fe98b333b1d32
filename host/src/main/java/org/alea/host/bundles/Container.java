package org.alea.host.bundles;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.alea.host.plugins.Versions;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.launch.FrameworkFactory;

/** One running Felix that offers its bundles the JDK and Alea's promised packages. */
final class Container implements AutoCloseable {
  private static final long STOP_MILLISECONDS = 10_000;

  private final Path storage;
  private final Framework framework;

  Container() {
    try {
      storage = Files.createTempDirectory("alea-plugins-");
    } catch (IOException e) {
      throw new UncheckedIOException("plugins need a temporary folder: " + e.getMessage(), e);
    }
    framework = start(storage);
  }

  private static Framework start(Path storage) {
    Map<String, String> settings = new HashMap<>();
    settings.put(Constants.FRAMEWORK_STORAGE, storage.toString());
    settings.put(
        Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
        "org.alea.api;org.alea.dsl;version=%s,org.jspecify.annotations;version=1.0.0"
            .formatted(Versions.product()));
    // A JAR that is there twice is reported by its plugins' names, which say more.
    settings.put(Constants.FRAMEWORK_BSNVERSION, Constants.FRAMEWORK_BSNVERSION_MULTIPLE);
    // Felix would otherwise patch the JVM's URL handlers, and log to standard output.
    settings.put("felix.service.urlhandlers", "false");
    settings.put("felix.log.level", "0");
    // What a bundle forgot to import must fail every time, not depend on who calls it.
    settings.put("felix.bootdelegation.implicit", "false");
    try {
      Framework framework = factory().newFramework(settings);
      framework.start();
      return framework;
    } catch (BundleException e) {
      throw new IllegalStateException("Apache Felix did not start", e);
    }
  }

  private static FrameworkFactory factory() {
    ClassLoader loader = Container.class.getClassLoader();
    return ServiceLoader.load(FrameworkFactory.class, loader).findFirst().orElseThrow();
  }

  Bundle install(PluginJar jar) throws BundleException {
    return framework.getBundleContext().installBundle("jar-copy:" + jar.file(), jar.open());
  }

  Framework framework() {
    return framework;
  }

  @Override
  public void close() {
    boolean interrupted = Thread.interrupted();
    try {
      framework.stop();
      framework.waitForStop(STOP_MILLISECONDS);
    } catch (BundleException e) {
      throw new IllegalStateException("Apache Felix did not stop", e);
    } catch (InterruptedException e) {
      interrupted = true;
    } finally {
      deleteStorage();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void deleteStorage() {
    try (Stream<Path> files = Files.walk(storage)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    } catch (IOException | UncheckedIOException e) {
      // A temporary folder left behind is no reason to fail the run that has just ended.
    }
  }
}
