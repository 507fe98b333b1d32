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
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Views;
import org.alea.formats.StanCsv;
import org.alea.host.counting.CountedModel;
import org.alea.host.counting.Meter;
import org.alea.host.model.BoundModel;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.FolderCheck;
import org.alea.host.run.Manifest;
import org.alea.host.run.RunFolder;
import org.alea.host.run.Session;
import org.alea.host.run.StoredRequest;
import org.alea.work.Console;
import org.alea.work.Document;
import org.alea.work.Failure;
import org.jspecify.annotations.Nullable;

/** A finished fit with its model, from its folder. The model is compiled when first asked for. */
public final class StoredFit implements EarlierFit {
  private final Path folder;
  private final StoredRequest request;
  private final Session session;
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

  /** Compiles the model under some options, which may differ from the fit's in roles or threads. */
  public synchronized BoundModel compile(Options changes) {
    Options options = options();
    for (Option<?> option : List.of(Views.ROLES, ModelOptions.THREADS)) {
      options = changes.has(option) ? options.with(option.name(), changes.get(option)) : options;
    }
    if (compiled == null) {
      ModelRequest model = request.withData(request.program());
      int evaluators = options.get(ModelOptions.THREADS);
      compiled = session.models().load(model, options, evaluators, Console.SILENT);
    }
    return compiled;
  }

  @Override
  public Model model() {
    return new CountedModel(compile(Options.none()).model(), new Meter(session.cancellation()));
  }

  @Override
  public synchronized double[][][] positions() {
    if (positions == null) {
      positions = RunFolder.results(folder).stream().map(this::read).toArray(double[][][]::new);
    }
    return positions;
  }

  private double[][] read(Path file) {
    Model model = model();
    List<double[]> points = new ArrayList<>();
    try (Evaluator evaluator = model.open(true)) {
      forEachRow(
          file,
          header -> {
            ParameterColumns parameters = new ParameterColumns(model, file, header);
            return row -> {
              points.add(new double[model.dimension()]);
              parameters.unconstrain(row, evaluator, points.getLast());
            };
          });
    }
    return points.toArray(double[][]::new);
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
