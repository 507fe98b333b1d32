package org.alea.pipeline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.Manifest;
import org.alea.host.run.RunFolder;
import org.alea.host.run.Session;
import org.alea.work.Document;
import org.alea.work.Failure;

/** Runs a pipeline's stages in order, and keeps {@code pipeline.json} true as it goes. */
public final class PipelineRun {
  private static final String FILE = "pipeline.json";
  private static final long LARGE_HEAP_BYTES = 1L << 30;
  private static final int FORMAT = 1;

  private final PipelineRequest request;
  private final Path output;
  private final Session session;
  private final Consumer<String> out;
  private final boolean ranBefore;
  private final Map<String, String> states = new LinkedHashMap<>();
  private final Map<String, StageFolder> results = new LinkedHashMap<>();

  private PipelineRun(PipelineRequest request, Path output, Session session, Consumer<String> out) {
    this.request = request;
    this.output = output;
    this.session = session;
    this.out = out;
    this.ranBefore = isIn(output);
  }

  /**
   * Checks a pipeline, and gives its stages' names. It runs nothing, nor loads the plugins that the
   * file lists, so the console hears what was left unchecked.
   */
  public static List<String> check(PipelineRequest request, Session session) {
    return new PipelineFile(request).checkWithoutPlugins(session.catalog(), session.console());
  }

  /** Checks a pipeline and runs it; {@code out} takes each stage's result as it comes. */
  public static void run(PipelineRequest request, Session session, Consumer<String> out) {
    PipelineFile file = new PipelineFile(request);
    try (Session extended = session.with(file.plugins())) {
      run(request, file.steps(extended.catalog()), extended, out);
    }
  }

  private static void run(
      PipelineRequest request, List<PlannedStage> steps, Session session, Consumer<String> out) {
    Path output = request.output();
    if (output == null) {
      output = RunFolder.createNamedAfter(ModelRequest.stem(request.file()));
    }
    if (Files.exists(output.resolve(Manifest.FILE))) {
      throw new InputException(output + " holds a single fit; choose another --output");
    }
    try (RunFolder folder = RunFolder.claim(output, RunFolder.Mode.RESUME)) {
      new PipelineRun(request, folder.path(), session, out).run(steps);
    }
  }

  /** Whether a folder is a pipeline's output. */
  public static boolean isIn(Path folder) {
    return Files.exists(folder.resolve(FILE));
  }

  /** Runs a folder's pipeline again as it was asked for, which leaves finished stages alone. */
  public static void resume(Path folder, Options changes, Session session, Consumer<String> out) {
    Document recorded = Document.read(folder.resolve(FILE)).ofFormat(FORMAT);
    Map<String, String> overrides = new LinkedHashMap<>();
    recorded.get("set").fields().forEach((key, value) -> overrides.put(key, value.text()));
    for (Map.Entry<String, String> change : changes.given().entrySet()) {
      if (!change.getKey().equals(ModelOptions.THREADS.name())) {
        throw new InputException(
            folder + " holds a pipeline; give --" + change.getKey() + " for one stage's folder");
      }
      overrides.put(change.getKey(), change.getValue());
    }
    Path file = Path.of(recorded.get("pipeline").text());
    Path directory = Path.of(recorded.get("directory").text());
    Path moved = moved(folder, recorded, file);
    if (Files.isRegularFile(moved)) {
      directory = moved.resolveSibling(Manifest.relative(file.resolveSibling(""), directory));
      file = moved;
    }
    run(new PipelineRequest(file, overrides, directory, folder, false), session, out);
  }

  /** Where the pipeline's file is if it was moved together with the folder. */
  private static Path moved(Path folder, Document recorded, Path file) {
    Path here = folder.toAbsolutePath().normalize();
    if (recorded.get("relative").exists()) {
      return here.resolve(recorded.get("relative").text()).normalize();
    }
    return Files.exists(file) ? file : here.resolveSibling(file.getFileName());
  }

  private void run(List<PlannedStage> steps) {
    for (PlannedStage step : steps) {
      states.put(step.name(), "waiting");
      new StageFolder(output.resolve(step.name()), false).doubt();
    }
    save("running");
    for (PlannedStage step : steps) {
      try {
        session.cancellation().check();
        states.put(step.name(), run(step));
        save("running");
        releaseLargeArrays();
      } catch (RuntimeException | Error e) {
        throw fail(step, e);
      }
    }
    save("finished");
    out.accept("Output: " + output + "\n");
  }

  /** Left alone, the JVM would grow its heap for the next stage and keep this one's garbage. */
  private static void releaseLargeArrays() {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() - runtime.freeMemory() > LARGE_HEAP_BYTES) {
      System.gc();
    }
  }

  private String run(PlannedStage step) {
    Optional<String> obstacle = obstacle(step);
    if (obstacle.isPresent()) {
      out.accept(step.name() + ": skipped, as " + obstacle.get() + "\n");
      clear(new StageFolder(output.resolve(step.name()), false));
      return "skipped";
    }
    Path path = output.resolve(step.name());
    if (step.work() instanceof PlannedStage.Checks) {
      check(step, path);
      out.accept(step.name() + ": passed\n");
      return "passed";
    }
    StageFolder folder = new StageFolder(path, step.work() instanceof PlannedStage.Fits);
    Optional<String> table =
        new StageRun(step, folder, results, session).run(request.overwrite(), ranBefore);
    results.put(step.name(), folder);
    String state = table.isPresent() ? "finished" : "up to date";
    String verdict = folder.fit() ? ", " + folder.figure(StageCondition.VERDICT) : "";
    String body = table.filter(text -> !text.isEmpty()).map(text -> text + "\n").orElse("");
    out.accept(step.name() + ": " + state + verdict + "\n" + body);
    check(step, path);
    return state;
  }

  /** A skipped stage has no result, so an earlier one must not pass for it. */
  private void clear(StageFolder folder) {
    if (folder.isOfAStage() && !request.overwrite()) {
      session.console().note("its earlier result is now in " + folder.setAside());
    } else if (RunFolder.holdsRun(folder.path())
        && (request.overwrite() || (ranBefore && folder.manifest().isEmpty()))) {
      RunFolder.claim(folder.path(), RunFolder.Mode.OVERWRITE).close();
    }
  }

  /** Why a stage doesn't run, if it doesn't. */
  private Optional<String> obstacle(PlannedStage step) {
    List<String> needed = step.dependencies();
    step.when().forEach(condition -> needed.add(condition.stage()));
    for (String name : needed) {
      if (!results.containsKey(name)) {
        return Optional.of(name + " was skipped");
      }
    }
    for (StageCondition condition : step.when()) {
      Object found = StageRun.folderOf(condition.stage(), results).figure(condition.figure());
      if (!condition.holds(found)) {
        return Optional.of(condition.stage() + "." + condition.figure() + " is " + shown(found));
      }
    }
    return Optional.empty();
  }

  private void check(PlannedStage step, Path path) {
    List<String> failures = new ArrayList<>();
    List<Object> report = new ArrayList<>();
    for (StageCondition condition : step.checks()) {
      Map<String, Object> entry = new LinkedHashMap<>();
      entry.put("condition", condition.toString());
      StageFolder folder = results.get(condition.stage());
      if (folder == null) {
        entry.put("skipped", true);
        out.accept(
            step.name() + ": '" + condition + "' is not checked, as that stage was skipped\n");
      } else {
        Object found = folder.figure(condition.figure());
        entry.put("found", found);
        entry.put("holds", condition.holds(found));
        if (!condition.holds(found)) {
          failures.add("expected " + condition + ", found " + shown(found));
        }
      }
      report.add(entry);
    }
    if (step.work() instanceof PlannedStage.Checks) {
      saveChecks(path, report);
    }
    if (!failures.isEmpty()) {
      throw new InferenceException("its check failed: " + String.join("; ", failures));
    }
  }

  private static void saveChecks(Path folder, List<Object> report) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("format", FORMAT);
    fields.put("checks", report);
    try {
      Document.write(Files.createDirectories(folder).resolve("check.json"), fields);
    } catch (IOException e) {
      throw Failure.unwritable(folder, e);
    }
  }

  private static String shown(Object figure) {
    return figure.toString().replaceFirst("\\.0$", "");
  }

  private RuntimeException fail(PlannedStage step, Throwable thrown) {
    boolean interrupted = thrown instanceof CancellationException;
    String state = interrupted ? "interrupted" : "failed";
    states.put(step.name(), state);
    try {
      save(state);
    } catch (RuntimeException e) {
      thrown.addSuppressed(e);
    }
    return interrupted
        ? new CancellationException("interrupted; 'alea resume " + output + "' goes on from there")
        : Failure.within("stage '" + step.name() + "'", thrown);
  }

  private void save(String status) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("format", FORMAT);
    fields.put("status", status);
    fields.put("stages", states);
    fields.put("pipeline", request.file().toAbsolutePath());
    fields.put("relative", Manifest.relative(output, request.file()));
    fields.put("set", request.overrides());
    fields.put("directory", request.directory().toAbsolutePath());
    Document.write(output.resolve(FILE), fields);
  }
}
