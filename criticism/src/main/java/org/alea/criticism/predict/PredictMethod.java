package org.alea.criticism.predict;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.Views;
import org.alea.host.model.BoundModel;
import org.alea.host.model.ConfiguredRegistry;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Method;
import org.alea.host.run.Outcome;
import org.alea.host.run.Run;
import org.alea.host.run.RunOptions;
import org.alea.host.run.Session;
import org.alea.host.run.StoredRequest;
import org.alea.host.summary.StoredFit;
import org.alea.work.Console;
import org.jspecify.annotations.Nullable;

/**
 * Generated quantities and replicated observations, for new data. The fit is the request's start.
 */
public final class PredictMethod implements Method {
  static final Option<String> REUSE =
      Option.text("reuse", "", "Variables to take from the fit's data row for row, with commas");

  /** No plugin is of this kind, as predicting takes no algorithm. */
  private interface NoAlgorithm extends Plugin {}

  /** Made by the service loader. */
  public PredictMethod() {}

  @Override
  public String name() {
    return "predict";
  }

  @Override
  public String description() {
    return "Draw the observations and generated quantities anew from a fit, also for new data";
  }

  @Override
  public Class<? extends Plugin> algorithms() {
    return NoAlgorithm.class;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(RunOptions.KEEP, REUSE);
  }

  @Override
  public List<Plugin> chosen(Registry registry, Options options) {
    return List.of();
  }

  @Override
  public List<String> figures() {
    return List.of("draws", "failed_draws");
  }

  @Override
  public boolean movesFromStart() {
    return false;
  }

  /** The request for the fit in a folder; a model that is not named is the fit's own. */
  public static ModelRequest request(
      Path fit, @Nullable String model, List<Path> data, List<Path> includePaths, Console console) {
    StoredRequest stored = StoredFit.requestOf(fit);
    List<Path> paths = new ArrayList<>(includePaths);
    if (model != null) {
      stored.manifest().get("request").get("include_paths").texts().stream()
          .map(Path::of)
          .filter(Files::isDirectory)
          .forEach(paths::add);
      return new ModelRequest(model, data, Data.empty(), paths);
    }
    ModelRequest own = stored.program();
    for (Path source : stored.editedSources()) {
      console.warning(
          source + " has been edited since the fit, whose own copy is used; --model names another");
    }
    paths.addAll(own.includePaths());
    return new ModelRequest(own.model(), data, Data.empty(), paths);
  }

  @Override
  public BoundModel load(FitRequest request, Session session) {
    Path start = request.start();
    if (start == null) {
      throw new InputException("'predict' needs the fit whose draws it uses: name it as 'start'");
    }
    StoredFit fit = new StoredFit(start, session);
    // The seed draws the transformed data again, and the options set up the same distributions.
    Options options =
        request.options().with(ModelOptions.SEED.name(), fit.options().get(ModelOptions.SEED));
    for (Plugin kernel : ConfiguredRegistry.callable(session.catalog())) {
      for (Option<?> option : kernel.options()) {
        if (fit.options().has(option) && !options.has(option)) {
          options = options.with(option.name(), fit.options().get(option));
        }
      }
    }
    if (fit.options().has(Views.ROLES) && !options.has(Views.ROLES)) {
      options = options.with(Views.ROLES.name(), fit.options().get(Views.ROLES));
    }
    NewData data = new NewData(request, fit, session);
    BoundModel loaded = session.models().load(request.model(), options, data, session.console());
    return loaded.with(
        new ReplicatingModel(loaded.model(), data.standIns(), data.byGroup(), fit.isPriorOnly()));
  }

  @Override
  public Outcome run(Run run) {
    return new Prediction(run, new StoredFit(Objects.requireNonNull(run.start()), run.session()))
        .run();
  }
}
