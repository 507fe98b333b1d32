package org.alea.host.summary;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.alea.api.EarlierFit;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.Views;
import org.alea.formats.StanCsv;
import org.alea.host.counting.CountedModel;
import org.alea.host.counting.Meter;
import org.alea.host.model.BoundModel;
import org.alea.host.model.BoundProgram;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.FolderCheck;
import org.alea.host.run.Manifest;
import org.alea.host.run.RunFolder;
import org.alea.host.run.Session;
import org.alea.host.run.StoredRequest;
import org.alea.work.Document;
import org.alea.work.Failure;
import org.alea.work.Workers;
import org.jspecify.annotations.Nullable;

/** A finished fit with its model, from its folder. The model is compiled when first asked for. */
public final class StoredFit implements EarlierFit {
  private final Path folder;
  private final StoredRequest request;
  private final Session session;
  private Options changes = Options.none();
  private @Nullable BoundProgram program;
  private @Nullable BoundModel compiled;
  private double @Nullable [][][] positions;

  /** Refuses a folder that holds no whole fit. */
  public StoredFit(Path folder, Session session) {
    this.folder = folder;
    this.session = session;
    request = requestOf(folder);
    List<String> faults = FolderCheck.faults(folder);
    if (!faults.isEmpty()) {
      throw new InputException(String.join("\n", faults));
    }
  }

  /** What the finished fit in a folder was asked to do. */
  public static StoredRequest requestOf(Path folder) {
    Document manifest = Manifest.read(folder);
    if (!Manifest.isFinished(manifest)) {
      throw new InputException(
          "the run in " + folder + " is unfinished; 'alea resume' goes on with it");
    }
    if (!manifest.get("request").exists()
        || !List.of("sample", "variational", "optimize").contains(manifest.get("method").text())) {
      throw new InputException(folder + " holds no draws of parameters; name the fit's folder");
    }
    return new StoredRequest(folder);
  }

  public Path folder() {
    return folder;
  }

  public StoredRequest request() {
    return request;
  }

  public Document manifest() {
    return request.manifest();
  }

  /** The command that made it. */
  public String method() {
    return manifest().get("method").text();
  }

  /** The options as they were given. */
  public Options options() {
    return request.options();
  }

  @Override
  public boolean reliable() {
    return manifest().get("verdict").text().equals("reliable");
  }

  /** Takes the roles and the threads among some options, before the model is compiled. */
  public synchronized StoredFit with(Options others) {
    changes = others;
    return this;
  }

  public Session session() {
    return session;
  }

  /** The threads that work on this fit may use. */
  public synchronized int threads() {
    return changes.get(ModelOptions.THREADS);
  }

  /** Whether it left the observations out. */
  public boolean isPriorOnly() {
    return options().get(ModelOptions.PRIOR_ONLY);
  }

  /** Its program and data. */
  public synchronized BoundProgram program() {
    if (program == null) {
      Options options = options().with(ModelOptions.THREADS.name(), threads());
      options =
          changes.has(Views.ROLES)
              ? options.with(Views.ROLES.name(), changes.get(Views.ROLES))
              : options;
      program = session.models().bind(request.withData(request.program()), options);
    }
    return program;
  }

  /** Its model with the observations, even if it left them out. */
  public synchronized BoundModel compiled() {
    if (compiled == null) {
      compiled = program().compile();
    }
    return compiled;
  }

  /** The views of that. Evaluating them can be cancelled. */
  public Views views() {
    return BoundModel.views(
        new CountedModel(compiled().model(), new Meter(session.cancellation())));
  }

  @Override
  public Model model() {
    return isPriorOnly()
        ? views().prior(false)
        : new CountedModel(compiled().model(), new Meter(session.cancellation()));
  }

  /** The draws of {@link #positions()}, chain after chain. */
  public List<double[]> points() {
    return Arrays.stream(positions()).flatMap(Arrays::stream).toList();
  }

  /** Refuses a fit whose draws are not of the posterior, for work that is named. */
  public StoredFit requirePosterior(String work) {
    if (isPriorOnly() || method().equals("optimize")) {
      throw new InputException(
          "%s holds %s, and %s needs draws from the posterior"
              .formatted(folder, isPriorOnly() ? "a fit of the prior alone" : "an optimum", work));
    }
    return this;
  }

  @Override
  public synchronized double[][][] positions() {
    if (positions == null) {
      positions = RunFolder.results(folder).stream().map(this::read).toArray(double[][][]::new);
    }
    return positions;
  }

  private double[][] read(Path file) {
    session.cancellation().check();
    double[][] all = positions(compiled().model(), file);
    return method().equals("optimize") ? new double[][] {all[all.length - 1]} : all;
  }

  /** The unconstrained draws after warm-up in a file of a model's. */
  public static double[][] positions(Model model, Path file) {
    List<double[]> points = new ArrayList<>();
    try (Evaluator evaluator = model.open(true)) {
      StanCsv.stream(
          file,
          header -> {
            ParameterColumns parameters = new ParameterColumns(model, file, header);
            return row -> {
              points.add(new double[model.dimension()]);
              parameters.unconstrain(row, evaluator, points.getLast());
            };
          });
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    }
    return points.toArray(double[][]::new);
  }

  /** The log density of some model at each of {@link #points()}. */
  public double[] logDensities(Model model, boolean jacobian) {
    return logDensities(model, jacobian, points());
  }

  /** The same at any points, on this fit's threads. */
  public double[] logDensities(Model model, boolean jacobian, List<double[]> points) {
    double[] values = new double[points.size()];
    int parts = threads();
    Workers.run(
        parts,
        parts,
        part -> {
          try (Evaluator evaluator = model.open(jacobian)) {
            for (int i = part; i < values.length; i += parts) {
              values[i] = evaluator.logDensity(points.get(i));
            }
          }
        });
    return values;
  }

  /** Shows a reader each draw in one of the fit's files, or the optimum. */
  public void forEachRow(Path file, Function<List<String>, Consumer<double[]>> reader) {
    try {
      if (method().equals("optimize")) {
        // Any rows before the last are the path to the optimum.
        StanCsv path = StanCsv.read(file);
        reader
            .apply(path.columns())
            .accept(Arrays.stream(path.values()).mapToDouble(all -> all[all.length - 1]).toArray());
      } else {
        StanCsv.stream(file, reader);
      }
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    }
  }
}
