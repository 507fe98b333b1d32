package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.alea.api.Sampler;
import org.alea.formats.StanCsv;
import org.alea.host.run.Installation;
import org.alea.host.run.Session;
import org.alea.work.Cancellation;
import org.alea.work.Console;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plugins are replaced and removed in a host that stays up. */
class PluginSwapTest {
  /** Each step moves to the version, read afresh from the JAR, by a class that loads late. */
  private static final String STAMP =
      """
      public class Stamp implements Sampler {
        public String name() { return "stamp"; }
        public String toString() { return Late.version(); }
        public Chain init(ChainSetup setup, double[] x, java.util.random.RandomGenerator r) {
          return new Chain() {
            public void step(long i, java.util.random.RandomGenerator r) {
              x[0] = Double.parseDouble(Late.version());
            }
            public double[] position() { return x; }
            public double logDensity() { return setup.evaluator().logDensity(x); }
          };
        }
        static class Late {
          static String version() {
            try (var in = Late.class.getResourceAsStream("/version")) {
              return new String(in.readAllBytes());
            } catch (java.io.IOException e) {
              throw new java.io.UncheckedIOException(e);
            }
          }
        }
      }
      """;

  private final List<String> problems = new CopyOnWriteArrayList<>();
  @TempDir private Path scratch;
  @TempDir private Path plugins;
  private OutsideJar jar;
  private Path file;
  private Installation host;

  @BeforeEach
  void openAHost() throws IOException {
    jar = OutsideJar.compile(scratch, STAMP, OutsideJar.STANDARD_NORMAL);
    file = plugins.resolve("stamp.jar");
    publish(0);
    host = Installation.open(List.of(plugins), 4, problems::add);
  }

  @AfterEach
  void closeIt() {
    host.close();
  }

  private void publish(int version) throws IOException {
    Path draft = jar.entry("version", "" + version).write(plugins.resolve("draft"));
    Files.setLastModifiedTime(draft, FileTime.fromMillis(10_000L * version));
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private Session begin() {
    Console console =
        new Console() {
          @Override
          public void note(String text) {}

          @Override
          public void warning(String text) {
            problems.add(text);
          }
        };
    return host.begin(console, new Cancellation());
  }

  private static Sampler stamp(Session session) {
    return session.catalog().require(Sampler.class, "stamp");
  }

  private String version() {
    try (Session session = begin()) {
      return stamp(session).toString();
    }
  }

  @Test
  void aRunInFlightKeepsItsVersionThroughReplacementAndRemoval() throws IOException {
    try (Session inFlight = begin()) {
      publish(1);
      assertEquals("1", version());
      Files.delete(file);
      try (Session later = begin()) {
        assertFalse(later.catalog().find(Sampler.class, "stamp").isPresent());
      }
      assertEquals("0", stamp(inFlight).toString());
    }
    assertEquals(List.of(), problems);
  }

  @Test
  void aHalfCopiedOrBrokenReplacementLeavesTheVersionBefore() throws IOException {
    assertEquals("0", version());
    byte[] next = jar.entry("version", "1").bytes();
    for (int length : new int[] {0, next.length / 2, next.length - 1}) {
      Files.write(file, Arrays.copyOf(next, length));
      assertEquals("0", version());
    }
    jar.header("Import-Package", "com.absent").write(file);
    assertEquals("0", version());
    assertTrue(
        problems.getLast().matches(".*stamp.jar: .*com.absent.*stays in use"), "" + problems);
    Files.write(file, next);
    assertEquals("1", version());
  }

  @Test
  void oneJarIsInstalledAndRemovedByName() {
    assertTrue(host.remove(plugins));
    assertEquals(2, fit(scratch.resolve("without")).status());
    host.install(file);
    fit(scratch.resolve("with")).succeeded();
  }

  @Test
  void aHundredReplacementsFailNoFitAndLeaveNoLoader() throws Exception {
    AtomicBoolean done = new AtomicBoolean();
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    try (ExecutorService threads = Executors.newCachedThreadPool()) {
      Future<Set<Double>> first = threads.submit(() -> fitUntil(done, "first"));
      Future<Set<Double>> second = threads.submit(() -> fitUntil(done, "second"));
      try {
        for (int version = 1; version <= 100; version++) {
          loaders.add(currentLoader());
          publish(version);
          assertEquals("" + version, version());
        }
      } finally {
        done.set(true);
      }
      assertTrue(first.get().contains(100.0) && second.get().contains(100.0));
    }
    assertEquals(List.of(), problems);
    for (int attempt = 0; attempt < 50 && !loaders.isEmpty(); attempt++) {
      System.gc();
      loaders.removeIf(loader -> loader.refersTo(null));
    }
    assertEquals(0, loaders.size(), "class loaders that are still reachable");
  }

  private WeakReference<ClassLoader> currentLoader() {
    try (Session session = begin()) {
      return new WeakReference<>(stamp(session).getClass().getClassLoader());
    }
  }

  /** The versions that its fits saw, one each; the last fit begins after the last replacement. */
  private Set<Double> fitUntil(AtomicBoolean done, String name) throws IOException {
    Set<Double> seen = new TreeSet<>();
    Path output = scratch.resolve(name);
    for (boolean last = false; !last; ) {
      last = done.get();
      fit(output).succeeded();
      Set<Double> versions = new TreeSet<>();
      for (String chain : List.of("chain-1.csv", "chain-2.csv")) {
        StanCsv draws = StanCsv.read(output.resolve(chain));
        Arrays.stream(draws.values()[draws.columns().indexOf("x")]).forEach(versions::add);
      }
      assertEquals(1, versions.size(), "one fit mixed the versions " + versions);
      seen.addAll(versions);
    }
    return seen;
  }

  private PluginRun fit(Path output) {
    String command = "sample java:standard --algorithm stamp --chains 2 --warmup 0 --draws 200";
    List<Object> args = new ArrayList<>(List.of(command.split(" ")));
    args.addAll(List.of("--overwrite", "--output", output));
    return PluginRun.on(host, args.toArray());
  }
}
