package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A JAR that doesn't load is reported by file and cause, and the one beside it keeps working. */
class PluginFaultsTest {
  private static final String NAMED =
      """
      public class %s implements Plugin {
        public String name() { return %s; }
        public String kind() { return "probe"; }
        %s
      }
      """;
  private static final String LIBRARY =
      "package library; public class Word { public static String get() { return \"%s\"; } }";

  @TempDir private Path scratch;
  @TempDir private Path plugins;

  @BeforeEach
  void installAGoodJar() throws IOException {
    probe("\"good\"", "").write(plugins.resolve("a-good.jar"));
  }

  private OutsideJar probe(String name, String members) throws IOException {
    return OutsideJar.compile(scratch, NAMED.formatted("Probe", name, members));
  }

  private OutsideJar withLibrary(String word) throws IOException {
    String plugin = NAMED.formatted("Probe", "library.Word.get()", "");
    return OutsideJar.compile(scratch, plugin, LIBRARY.formatted(word));
  }

  private PluginRun list() {
    PluginRun run = PluginRun.of("plugins", "--plugins", plugins).succeeded();
    assertTrue(run.out().contains("probe good") && run.out().contains("sampler nuts"), run.out());
    return run;
  }

  private PluginRun assertReported(byte[] jar, String words) throws IOException {
    Path file = Files.write(plugins.resolve("bad.jar"), jar);
    PluginRun run = list();
    assertTrue(run.err().contains(file + ": ") && run.err().contains(words), run.err());
    return run;
  }

  @Test
  void aFileThatIsNotAWholeJar() throws IOException {
    byte[] whole = probe("\"cut\"", "").bytes();
    for (int length : new int[] {0, 20, whole.length / 2, whole.length - 5}) {
      assertReported(Arrays.copyOf(whole, length), "not a whole JAR");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Import-Package | org.alea.api;version="[7,8)"  | at least 7.0.0 and below 8.0.0, but this is Alea
          Import-Package | org.alea.api,com.absent       | the package com.absent, which no plugin JAR exports
          Import-Package | org.alea.api,org.alea.formats | the package org.alea.formats
          Import-Package | java.util                     | the class org.alea.api.Plugin
          Require-Capability | osgi.ee;filter:="(version=99)" | but this is Java
          Bundle-Version | one                           | its manifest is wrong
          Bundle-Activator | outside.Absent              | the class outside.Absent
          """)
  void aHeaderThatCannotBeMet(String header, String value, String words) throws IOException {
    assertReported(probe("\"bad\"", "").header(header, value).bytes(), words);
  }

  @Test
  void aJarThatIsNoBundleOrNamesNoPlugin() throws IOException {
    OutsideJar jar = probe("\"bad\"", "");
    assertReported(jar.without(OutsideJar.SERVICES).bytes(), "names no plugin");
    jar.without("Bundle-ManifestVersion").without("Bundle-SymbolicName");
    assertReported(jar.bytes(), "no Bundle-SymbolicName");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          public Probe() { throw new IllegalStateException("no licence"); }      | no licence
          static { if (true) throw new IllegalStateException("no device"); }     | no device
          public List<Option<?>> options() { throw new Error("no options"); }    | no options
          public Probe(int size) {}                                              | a public constructor
          """)
  void aProviderThatThrowsHidesNotEvenItsSibling(String member, String words) throws IOException {
    String sibling = NAMED.formatted("Sibling", "\"sibling\"", "");
    var jar = OutsideJar.compile(scratch, NAMED.formatted("Probe", "\"bad\"", member), sibling);
    assertTrue(assertReported(jar.bytes(), words).out().contains("probe sibling"));
  }

  @Test
  void aModulesProvidesClauseNeedsNoServiceFile() throws IOException {
    OutsideJar.project(Path.of("../examples/plugin-kumaraswamy"), scratch)
        .without(OutsideJar.SERVICES)
        .write(plugins.resolve("provides.jar"));
    assertTrue(list().out().contains("distribution kumaraswamy"));
  }

  @Test
  void aNameThatIsTaken() throws IOException {
    assertReported(probe("\"good\"", "").bytes(), "a-good.jar already has that name");
  }

  @Test
  void aLibraryThatWasLeftOut() throws IOException {
    assertReported(withLibrary("word").without("library/").bytes(), "the class library.Word");
  }

  @Test
  void twoPluginsCarryTheirOwnVersionsOfOneLibrary() throws IOException {
    withLibrary("first").write(plugins.resolve("first.jar"));
    withLibrary("second").write(plugins.resolve("second.jar"));
    PluginRun run = list();
    assertTrue(run.out().contains("probe first") && run.out().contains("probe second"), run.out());
    assertEquals("", run.err());
  }

  @Test
  void aLibraryMayBeABundleOfItsOwn() throws IOException {
    OutsideJar user = withLibrary("unused").without("library/");
    user.header("Import-Package", "org.alea.api,library").write(plugins.resolve("b-user.jar"));
    OutsideJar library = OutsideJar.compile(scratch, LIBRARY.formatted("shared"));
    library.header("Export-Package", "library").write(plugins.resolve("c-library.jar"));
    assertTrue(list().out().contains("probe shared"));
  }

  @Test
  void aFolderThatIsNotThereIsAnError() {
    PluginRun run = PluginRun.of("plugins", "--plugins", plugins.resolve("absent"));
    assertEquals(2, run.status());
    assertTrue(run.err().contains("absent: no such plugin folder"), run.err());
  }

  @Test
  void aDistributionOrAnExtensionThatIsBuiltIn() throws IOException {
    String normal =
        """
        public class Normal implements DistributionKernel {
          public String name() { return "normal"; }
          public List<Argument> arguments() { return List.of(Argument.REAL); }
          public double logDensity(double[] arguments, double[] partials) { return 0; }
        }
        """;
    String reader =
        """
        public class Second implements DataReader {
          public String name() { return "second"; }
          public List<String> extensions() { return List.of("json"); }
          public Data read(java.nio.file.Path file, Options options) { return Data.empty(); }
        }
        """;
    byte[] jar = OutsideJar.compile(scratch, normal, reader).bytes();
    assertTrue(assertReported(jar, "'normal' is not used").err().contains("'json' already reads"));
  }

  @Test
  void verifyRefusesAnOptionThatCouldNeverBeSet() throws IOException {
    String options =
        "public List<Option<?>> options() { return List.of(Option.flag(\"start\", \"-\")); }";
    Path jar = probe("\"bad\"", options).write(scratch.resolve("bad.jar"));
    PluginRun run = PluginRun.of("plugins", "verify", jar);
    assertEquals(2, run.status());
    assertTrue(run.out().contains("'start' is a name of Alea's own"), run.out());
  }
}
