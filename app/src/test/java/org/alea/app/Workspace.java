package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.alea.formats.Json;
import org.alea.host.summary.FitDraws;
import org.alea.work.Document;

/** A folder in which a test writes files and runs commands on them. */
record Workspace(Path folder) {
  static final Path COUNTS = Path.of("../examples/counts");

  Path write(String name, String text) {
    try {
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Copies a folder's files into a new folder of this name. */
  Path copy(Path from, String name) throws IOException {
    Path copy = Files.createDirectories(folder.resolve(name));
    try (Stream<Path> files = Files.list(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    }
    return copy;
  }

  Path fit() {
    return folder.resolve("fit");
  }

  /** Samples a program into {@link #fit()} with seed 1. */
  PluginRun sample(String program, Object... flags) {
    return run("sample", program, join(new Object[] {"--output", fit(), "--seed", 1}, flags));
  }

  PluginRun run(String command, String program, Object... flags) {
    return PluginRun.of(join(new Object[] {command, write("model.stan", program)}, flags));
  }

  static Object[] join(Object[] first, Object... more) {
    List<Object> all = new ArrayList<>(Arrays.asList(first));
    all.addAll(Arrays.asList(more));
    return all.toArray();
  }

  double mean(String variable) {
    return FitDraws.read(fit()).mean(variable).reals()[0];
  }

  double sd(String variable) {
    return FitDraws.read(fit()).sd(variable).reals()[0];
  }

  static Document json(String text) {
    return Document.of("the output", Json.readObject("the output", text));
  }

  /** A JVM that runs a class of the tests' own class path. */
  static ProcessBuilder java(Class<?> main, Object... args) {
    return java(main.getName(), args);
  }

  /** The same for a class's name or a source file. */
  static ProcessBuilder java(String main, Object... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    command.add("--sun-misc-unsafe-memory-access=allow");
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main));
    Arrays.stream(args).map(Object::toString).forEach(command::add);
    return new ProcessBuilder(command);
  }

  /** Asserts a failure with this status, these words, and neither a result nor a stack trace. */
  static void assertRefused(PluginRun run, int status, String... says) {
    assertEquals(status, run.status(), run.err());
    assertEquals("", run.out());
    assertFalse(run.err().contains("\tat ") || run.err().contains("unexpected"), run.err());
    for (String words : says) {
      assertTrue(run.err().contains(words), () -> "'" + words + "' is not in: " + run.err());
    }
  }
}
