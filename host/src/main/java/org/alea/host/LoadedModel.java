package org.alea.host;

import java.nio.file.Path;
import java.util.List;
import org.alea.api.Options;
import org.alea.host.methods.Methods;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Fitting;
import org.alea.host.run.Method;
import org.alea.host.run.RunFolder;
import org.alea.host.run.Session;
import org.alea.host.sampling.SampleMethod;
import org.alea.work.TemporaryFolder;

/**
 * A model with its data, ready to fit from any thread. It is compiled again only when its files,
 * the plugins or the compiler's options change, so it keeps no replaced plugin alive.
 */
public final class LoadedModel {
  private final Host host;
  private final ModelRequest request;
  private final List<String> columns;

  LoadedModel(Host host, ModelRequest request) {
    this.host = host;
    this.request = request;
    Options options = ModelOptions.seeded(Options.none());
    int evaluators = new SampleMethod().evaluators(options);
    this.columns =
        host.call(
            session ->
                List.copyOf(
                    session
                        .models()
                        .load(request, options, evaluators, session.console())
                        .model()
                        .columns()));
  }

  /** The columns of a draw, as in the CSV files: {@code mu}, {@code theta.1}. */
  public List<String> columns() {
    return columns;
  }

  /**
   * Fits, and leaves no files.
   *
   * @param algorithm the name of a sampler, a variational algorithm or an optimizer
   * @param options named as the command line's flags are, without the dashes
   */
  public Fit fit(String algorithm, Options options) {
    try (TemporaryFolder scratch = new TemporaryFolder()) {
      return host.call(
          session ->
              new Fit(run(algorithm, options, scratch.folder(), RunFolder.Mode.SCRATCH, session)));
    }
  }

  /** Fits, and leaves a run folder as the command line does. One that holds a run is refused. */
  public Fit fit(String algorithm, Options options, Path output) {
    return host.call(
        session -> new Fit(run(algorithm, options, output, RunFolder.Mode.NEW, session)));
  }

  private Fitting.Result run(
      String algorithm, Options options, Path output, RunFolder.Mode mode, Session session) {
    Method method = Methods.ofAlgorithm(algorithm, session.catalog());
    Options all = options.with(Method.ALGORITHM, algorithm);
    return Fitting.run(new FitRequest(method, request, all, output, mode, null, ""), session);
  }
}
