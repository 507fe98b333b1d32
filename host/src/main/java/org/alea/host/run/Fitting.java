package org.alea.host.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InferenceException;
import org.alea.api.Plugin;
import org.alea.host.model.BoundModel;
import org.alea.host.model.Explanations;
import org.alea.host.model.Fingerprint;
import org.alea.host.model.ModelLoader;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.work.BackgroundTask;
import org.alea.work.Failure;
import org.jspecify.annotations.Nullable;

/**
 * Takes one fit from its request to its manifest. The folder is touched only once the method asks
 * for it, so a wrong program or a failed start leaves an earlier run as it was.
 */
public final class Fitting {
  /**
   * A finished fit.
   *
   * @param folder where its files are
   * @param outcome what it found
   */
  public record Result(Path folder, Outcome outcome) {}

  private static final long MOST_NUMBERS_KEPT = 10_000_000;

  private final FitRequest request;
  private final Session session;
  private final long began = System.nanoTime();
  private final Manifest manifest;
  private final BackgroundTask<List<Fingerprint>> fingerprints;
  private List<Path> includes = List.of();
  private @Nullable RunFolder folder;

  private Fitting(FitRequest request, Session session, List<Plugin> plugins) {
    this.request = request;
    this.session = session;
    this.fingerprints = BackgroundTask.start("hashes", () -> fingerprints(request));
    this.manifest = new Manifest(request, plugins, session.catalog());
  }

  /** Checks the request, compiles the model and fits it. */
  public static Result run(FitRequest given, Session session) {
    FitRequest request = given.withOptions(ModelOptions.seeded(given.options()));
    List<Plugin> plugins = plugins(request, session);
    RunOptions.check(request.options(), request.method().options(), plugins);
    Path output = request.output();
    if (output != null) {
      RunFolder.check(output, request.mode());
    }
    return new Fitting(request, session, plugins).run();
  }

  private Result run() {
    BoundModel compiled = request.method().load(request, session);
    includes = compiled.includes();
    manifest.setSeconds("compile", seconds());
    manifest.setModel(compiled);
    session.cancellation().check();
    Explanations.headline(compiled.model()).ifPresent(session.console()::note);
    Run run = new Run(request, compiled, session, this);
    try {
      return finish(request.method().run(run), run);
    } catch (RuntimeException | Error e) {
      throw fail(e, run);
    } finally {
      session.console().progressEnded();
      release();
    }
  }

  /** The plugins whose options apply to a request, the algorithm first. */
  public static List<Plugin> plugins(FitRequest request, Session session) {
    List<Plugin> plugins = new ArrayList<>();
    plugins.addAll(request.method().chosen(session.catalog(), request.options()));
    plugins.addAll(ModelLoader.plugins(request.model(), session.catalog()));
    return plugins;
  }

  /** What the files of a request hold now, but for those that its source includes. */
  private static List<Fingerprint> fingerprints(FitRequest request) {
    List<Fingerprint> all = Fingerprint.of(request.model());
    for (Map.Entry<String, String> given : request.options().given().entrySet()) {
      for (Path file : RunOptions.filesRead(given.getKey(), given.getValue())) {
        all.add(Fingerprint.of(given.getKey(), file));
      }
    }
    Path start = request.start();
    if (start != null) {
      all.add(Fingerprint.of("start", StartFile.fileIn(start)));
    }
    return all;
  }

  /** Claims the folder on the first call, and marks it as running. */
  synchronized Path folder() {
    if (folder == null) {
      List<Fingerprint> inputs = new ArrayList<>(fingerprints.join());
      for (Path include : includes) {
        inputs.add(Fingerprint.of("include", include));
      }
      ModelRequest model = request.model();
      boolean lasting = request.mode() != RunFolder.Mode.SCRATCH;
      boolean copied =
          lasting && !model.isProvided() && Files.isRegularFile(Path.of(model.model()));
      ProgramCopy program = copied ? new ProgramCopy(model, includes) : null;
      Path output = request.output();
      Path path = output == null ? RunFolder.createNamedAfter(model.name()) : output;
      folder = RunFolder.claim(path, request.mode());
      manifest.setInputs(inputs, path);
      manifest.write(path);
      if (program != null) {
        manifest.setProgram(program.write(path));
        manifest.write(path);
      }
      if (lasting) {
        keepValues(model.values(), path.resolve(StoredRequest.VALUES));
      }
    }
    return folder.path();
  }

  /** Stores data that came from no file, unless it is as large as the results of a whole stage. */
  private static void keepValues(Data values, Path file) {
    Map<String, DataValue> usable = new LinkedHashMap<>();
    long numbers = 0;
    for (String name : values.names()) {
      DataValue value = values.find(name).orElseThrow();
      if (value.problem().isEmpty()) {
        usable.put(name, value);
        numbers += value.size();
      }
    }
    if (!values.names().isEmpty() && numbers <= MOST_NUMBERS_KEPT) {
      ResultFile.write(file, Data.of(values.source(), usable));
    }
  }

  synchronized void setSeconds(String phase, double seconds) {
    manifest.setSeconds(phase, seconds);
  }

  private Result finish(Outcome outcome, Run run) {
    Path path = folder();
    run.compiled().observed().write(path, run.columns().names());
    manifest.setSeconds("total", seconds());
    manifest.finish(outcome, run.gradients());
    manifest.write(path);
    return new Result(path, outcome);
  }

  private synchronized RuntimeException fail(Throwable thrown, Run run) {
    if (folder != null && request.mode() != RunFolder.Mode.SCRATCH) {
      manifest.setSeconds("total", seconds());
      manifest.fail(Failure.of(thrown), run.gradients());
      try {
        manifest.write(folder.path());
      } catch (RuntimeException e) {
        // The manifest still says "running", and the first failure is the one to tell.
        thrown.addSuppressed(e);
      }
      String resume = "'alea resume " + folder.path() + "' goes on with the run";
      if (thrown instanceof CancellationException) {
        return new CancellationException("interrupted; " + resume);
      }
      if (Failure.isOfTheDisk(thrown)) {
        String message = Failure.of(thrown).message() + "\nOnce that is mended, " + resume + ".";
        return new InferenceException(message, thrown);
      }
    }
    return Failure.unchecked(thrown);
  }

  private synchronized void release() {
    if (folder != null) {
      folder.close();
    }
  }

  private double seconds() {
    return (System.nanoTime() - began) / 1e9;
  }
}
