package org.alea.criticism.assessment;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.api.Data;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.host.methods.Methods;
import org.alea.host.model.BoundModel;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Fitting;
import org.alea.host.run.Method;
import org.alea.host.run.OnModel;
import org.alea.host.run.Outcome;
import org.alea.host.run.RunFolder;
import org.alea.host.run.RunOptions;
import org.alea.host.run.Session;
import org.alea.host.summary.StoredFit;
import org.alea.work.Console;
import org.alea.work.TemporaryFolder;
import org.jspecify.annotations.Nullable;

/** Fits that are only means to an end, and leave no files. */
public final class Scratch {
  private Scratch() {}

  /** What is read of such a fit while its folder is there. */
  @FunctionalInterface
  public interface Reader<T> {
    T read(Outcome outcome, List<double[][]> positions);
  }

  /**
   * Fits a compiled model in silence.
   *
   * @param request names the model, for the plugins whose options apply
   * @param start the folder of a fit to start from, if any
   */
  public static <T> T fit(
      Method method,
      BoundModel model,
      ModelRequest request,
      Options options,
      @Nullable Path start,
      Session session,
      Reader<T> reader) {
    Session silent =
        new Session(
            session.catalog(), session.models(), Console.SILENT, session.cancellation(), () -> {});
    ModelRequest bare =
        new ModelRequest(request.model(), List.of(), Data.empty(), request.includePaths());
    Set<String> known =
        RunOptions.declared(method.options(), method.chosen(session.catalog(), options)).keySet();
    Options own = Options.none();
    for (Map.Entry<String, String> given : options.given().entrySet()) {
      own =
          known.contains(given.getKey()) && !given.getKey().equals(RunOptions.KEEP.name())
              ? own.with(given.getKey(), given.getValue())
              : own;
    }
    try (TemporaryFolder scratch = new TemporaryFolder()) {
      FitRequest fit =
          new FitRequest(
              new OnModel(method, model),
              bare,
              own,
              scratch.folder(),
              RunFolder.Mode.SCRATCH,
              start,
              "");
      Outcome outcome = Fitting.run(fit, silent).outcome();
      return reader.read(
          outcome,
          RunFolder.results(scratch.folder()).stream()
              .map(file -> StoredFit.positions(model.model(), file))
              .toList());
    }
  }

  /** Samples a model that is derived from a fit's, with the fit's seed and from its last draws. */
  public static <T> T sample(StoredFit fit, Model model, boolean fromFit, Reader<T> reader) {
    Options options =
        Options.none()
            .with(ModelOptions.SEED.name(), fit.options().get(ModelOptions.SEED))
            .with(ModelOptions.THREADS.name(), fit.threads());
    for (String name : List.of("target-accept", "max-depth", "warmup")) {
      String given = fit.options().given().get(name);
      options = given == null ? options : options.with(name, given);
    }
    return fit(
        Methods.require("sample"),
        fit.compiled().with(model),
        fit.request().program(),
        options,
        fromFit ? fit.folder() : null,
        fit.session(),
        reader);
  }
}
