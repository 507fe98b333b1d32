package org.alea.tck.checks;

import static org.alea.tck.checks.Check.require;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Registry;
import org.alea.api.Stage;

/** The contract of a {@link Stage}. */
public record StageChecks(
    Stage stage, Data data, Map<String, Path> inputs, Registry registry, Options options) {
  private static final List<String> HOST_FILES = List.of("run.json", "result.bin", ".lock");

  /** What one run returned, and the files that it wrote, by their paths within its folder. */
  private record Result(Data values, Map<String, ByteBuffer> files) {}

  private record Setting(
      Data data,
      Options options,
      Map<String, Path> inputs,
      Path folder,
      RandomStreams streams,
      int threads,
      Registry registry,
      Runnable onProgress)
      implements Stage.Context {
    @Override
    public void progress(long done, long total) {
      onProgress.run();
    }

    @Override
    public void note(String text) {}
  }

  /** Every clause. Without an expected result, a stage that refuses its inputs is not tested. */
  public List<Check> all(Optional<Data> expected) {
    List<Check> checks =
        List.of(
            new Check("gives the expected result", () -> gives(expected)),
            new Check("hands on numbers, and leaves the host's files alone", this::handsOn),
            new Check("leaves its data unchanged", this::leavesData),
            new Check("repeats its result for one seed, on any threads", this::repeats),
            new Check("lets a cancellation pass", this::cancels));
    return expected.isPresent() ? checks : checks.stream().map(StageChecks::ifAccepted).toList();
  }

  private static Check ifAccepted(Check check) {
    return new Check(
        check.name(),
        () -> {
          try {
            check.body().run();
          } catch (InputException refusal) {
            throw new Check.NotApplicable("it needs input: " + refusal.getMessage());
          }
        });
  }

  private void gives(Optional<Data> expected) throws IOException {
    Data wanted = expected.orElseThrow(() -> new Check.NotApplicable("it needs one to compare"));
    Data found = run(1, () -> {}).values;
    for (String name : wanted.names()) {
      require(found.find(name).isPresent(), "its result has no '" + name + "'");
      double[] expectedNumbers = numbers(wanted.require(name));
      double[] foundNumbers = numbers(found.require(name));
      require(
          Arrays.equals(wanted.require(name).dims(), found.require(name).dims())
              && expectedNumbers.length == foundNumbers.length,
          "'" + name + "' has the shape " + Arrays.toString(found.require(name).dims()));
      for (int i = 0; i < foundNumbers.length; i++) {
        if (Double.compare(expectedNumbers[i], foundNumbers[i]) != 0) {
          double tolerance = 1e-9 * Math.max(1, Math.abs(expectedNumbers[i]));
          Check.requireNear(name, expectedNumbers[i], foundNumbers[i], tolerance);
        }
      }
    }
  }

  private void handsOn() throws IOException {
    Result result = run(1, () -> {});
    for (String name : result.values.names()) {
      require(name.matches("[A-Za-z]\\w*"), "no model can declare '" + name + "'");
      Optional<String> problem = result.values.find(name).flatMap(DataValue::problem);
      require(problem.isEmpty(), "'" + name + "' is not numbers: " + problem.orElse(""));
    }
    for (String file : HOST_FILES) {
      require(!result.files.containsKey(file), "it wrote " + file + ", which is the host's");
    }
  }

  private void leavesData() throws IOException {
    Map<String, List<Object>> before = contents(data);
    run(1, () -> {});
    require(before.equals(contents(data)), "it changed an array of its data, which is shared");
  }

  private void repeats() throws IOException {
    Result first = run(1, () -> {});
    Map<String, List<Object>> values = contents(first.values);
    Result second = run(4, () -> {});
    require(values.equals(contents(second.values)), "a second run gave another result");
    require(first.files.equals(second.files), "a second run wrote other files");
  }

  private void cancels() throws IOException {
    AtomicBoolean told = new AtomicBoolean();
    try {
      run(
          1,
          () -> {
            told.set(true);
            throw new CancellationException();
          });
    } catch (CancellationException passed) {
      return;
    }
    require(!told.get(), "it swallowed the cancellation");
    throw new Check.NotApplicable("it reports no progress, so it can't be stopped midway");
  }

  private Result run(int threads, Runnable onProgress) throws IOException {
    Path folder = Files.createTempDirectory("alea-stage");
    RandomStreams streams = new RandomStreams(1, 0);
    try {
      Data values =
          stage.run(
              new Setting(data, options, inputs, folder, streams, threads, registry, onProgress));
      Map<String, ByteBuffer> files = new HashMap<>();
      for (Path file : deepestFirst(folder)) {
        if (Files.isRegularFile(file)) {
          files.put(folder.relativize(file).toString(), ByteBuffer.wrap(Files.readAllBytes(file)));
        }
      }
      return new Result(values, files);
    } finally {
      for (Path file : deepestFirst(folder)) {
        Files.delete(file);
      }
    }
  }

  private static List<Path> deepestFirst(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.sorted(Comparator.reverseOrder()).toList();
    }
  }

  /** A copy of each value's shape and numbers, which compares by content. */
  private static Map<String, List<Object>> contents(Data values) {
    Map<String, List<Object>> contents = new HashMap<>();
    for (String name : values.names()) {
      DataValue value = values.find(name).orElseThrow();
      List<Object> content = new ArrayList<>(List.of(Arrays.toString(value.dims())));
      Arrays.stream(numbers(value)).forEach(content::add);
      contents.put(name, content);
    }
    return contents;
  }

  private static double[] numbers(DataValue value) {
    if (value.size() > 0) {
      return value.reals();
    }
    return value.slots().stream().flatMapToDouble(slot -> Arrays.stream(numbers(slot))).toArray();
  }
}
