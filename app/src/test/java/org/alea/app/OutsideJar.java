package org.alea.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.alea.api.Plugin;
import org.alea.dsl.JavaModel;

/**
 * A plugin JAR, built as an outsider builds one: with the JDK and the api and dsl artifacts alone.
 */
final class OutsideJar {
  static final String SERVICES = "META-INF/services/org.alea.api.Plugin";

  /** A standard normal named {@code standard}, for tests that need some model. */
  static final String STANDARD_NORMAL =
      """
      public class Standard implements ModelProvider, Model {
        public String name() { return "standard"; }
        public Model load(Data data, CompileSettings settings) { return this; }
        public int dimension() { return 1; }
        public List<Variable> variables() {
          return List.of(Variable.of("x", Variable.Role.PARAMETER));
        }
        public Evaluator open(boolean jacobian) {
          return (x, gradient) -> { gradient[0] = -x[0]; return -x[0] * x[0] / 2; };
        }
      }
      """;

  private final Manifest manifest = new Manifest();
  private final Map<String, byte[]> entries = new TreeMap<>();

  private OutsideJar() {}

  /**
   * Compiles classes in the package {@code outside}, unless they name their own, with the api and
   * java.util imported. The public ones there that implement something are its plugins.
   */
  static OutsideJar compile(Path scratch, String... classes) throws IOException {
    Path sources = Files.createTempDirectory(scratch, "sources");
    StringBuilder providers = new StringBuilder();
    for (String text : classes) {
      Matcher name = Pattern.compile("class (\\w+)( implements)?").matcher(text);
      name.find();
      boolean own = text.startsWith("package");
      String head = own ? "" : "package outside; import java.util.*; import org.alea.api.*;\n";
      Files.writeString(sources.resolve(name.group(1) + ".java"), head + text);
      if (!own && name.group(2) != null) {
        providers.append("outside.").append(name.group(1)).append('\n');
      }
    }
    return new OutsideJar()
        .addClasses(sources, scratch)
        .header("Manifest-Version", "1.0")
        .header("Bundle-ManifestVersion", "2")
        .header("Bundle-SymbolicName", "outside")
        .header("Bundle-Version", "1.0.0")
        .header("Import-Package", "org.alea.api")
        .entry(SERVICES, providers.toString());
  }

  /** A folder laid out like the examples, from its own sources, resources and manifest. */
  static OutsideJar project(Path folder, Path scratch) throws IOException {
    OutsideJar jar = new OutsideJar().addClasses(folder.resolve("src/main/java"), scratch);
    try (var headers = Files.newInputStream(folder.resolve("manifest.txt"))) {
      jar.manifest.read(headers);
    }
    return jar.header("Manifest-Version", "1.0").addFiles(folder.resolve("src/main/resources"));
  }

  /** Where a class was loaded from: a JAR, or a folder of classes. */
  static Path home(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** A module's folder of classes, as the JAR that it becomes. */
  static OutsideJar ofClasses(Path folder) throws IOException {
    OutsideJar jar = new OutsideJar().addFiles(folder);
    try (var headers = Files.newInputStream(folder.resolve("META-INF/MANIFEST.MF"))) {
      jar.manifest.read(headers);
    }
    return jar.without("META-INF/MANIFEST.MF");
  }

  OutsideJar header(String name, String value) {
    manifest.getMainAttributes().putValue(name, value);
    return this;
  }

  OutsideJar entry(String name, String text) {
    entries.put(name, text.getBytes(UTF_8));
    return this;
  }

  /** Drops a header, or the entries that start with this. */
  OutsideJar without(String name) {
    manifest.getMainAttributes().keySet().removeIf(key -> isHeader(key, name));
    entries.keySet().removeIf(entry -> entry.startsWith(name));
    return this;
  }

  private static boolean isHeader(Object key, String name) {
    return key instanceof Attributes.Name header && header.toString().equals(name);
  }

  byte[] bytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JarOutputStream out = new JarOutputStream(bytes, manifest)) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        out.putNextEntry(new JarEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return bytes.toByteArray();
  }

  Path write(Path file) throws IOException {
    return Files.write(file, bytes());
  }

  private OutsideJar addClasses(Path sources, Path scratch) throws IOException {
    Path classes = Files.createTempDirectory(scratch, "classes");
    boolean modular = Files.exists(sources.resolve("module-info.java"));
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    String promised = home(Plugin.class) + File.pathSeparator + home(JavaModel.class);
    arguments.addAll(List.of(modular ? "-p" : "-cp", promised));
    files(sources).forEach(file -> arguments.add(file.toString()));
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertEquals(0, status, messages.toString(UTF_8));
    return addFiles(classes);
  }

  private OutsideJar addFiles(Path folder) throws IOException {
    for (Path file : files(folder)) {
      entries.put(folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
    }
    return this;
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }
}
