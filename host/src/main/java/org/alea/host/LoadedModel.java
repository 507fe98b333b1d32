package org.alea.host;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.host.counting.CountedModel;
import org.alea.host.counting.Meter;
import org.alea.host.methods.Methods;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Fitting;
import org.alea.host.run.Manifest;
import org.alea.host.run.Method;
import org.alea.host.run.RunFolder;
import org.alea.host.run.Session;
import org.alea.host.sampling.SampleMethod;
import org.alea.work.BackgroundTask;
import org.alea.work.TemporaryFolder;

/**
 * A model with its data, ready to fit from any thread. It is compiled again only when its files,
 * the plugins or the compiler's options change, so it keeps no replaced plugin alive.
 */
public final class LoadedModel {
  private final Host host;
  private final ModelRequest request;
  private final Options seeded;
  private final List<String> columns;
  private final int dimension;
  private final List<double[]> starts;

  LoadedModel(Host host, ModelRequest request) {
    this.host = host;
    this.request = request;
    seeded = ModelOptions.seeded(Options.none());
    Model model = host.call(this::compile);
    columns = List.copyOf(model.columns());
    dimension = model.dimension();
    starts = List.of();
  }

  private LoadedModel(LoadedModel other, List<double[]> starts) {
    host = other.host;
    request = other.request;
    seeded = other.seeded;
    columns = other.columns;
    dimension = other.dimension;
    this.starts = starts;
  }

  private Model compile(Session session) {
    int evaluators = new SampleMethod().evaluators(seeded);
    return session.models().load(request, seeded, evaluators, session.console()).model();
  }

  /** The number of unconstrained coordinates. */
  public int dimension() {
    return dimension;
  }

  /**
   * Opens the log density, with the Jacobian, and its gradient for one thread at a time. The
   * plugins that it uses stay loaded until it is closed.
   */
  public Evaluator open() {
    Session session = host.begin();
    try {
      Evaluator evaluator = BackgroundTask.start("host", () -> compile(session).open(true)).join();
      return new CountedModel.Counted(evaluator, new Meter(session.cancellation()), session::close);
    } catch (RuntimeException | Error e) {
      session.close();
      throw e;
    }
  }

  /**
   * This model, whose fits start from copies of some unconstrained points, one for each chain in
   * turn. {@link Evaluator#unconstrain} makes such a point from values by name.
   */
  public LoadedModel startingAt(double[]... positions) {
    for (double[] position : positions) {
      if (position.length != dimension) {
        throw new InputException(
            "a start: expected %d numbers, found %d".formatted(dimension, position.length));
      }
    }
    return new LoadedModel(this, Arrays.stream(positions).map(double[]::clone).toList());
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

  /**
   * Checks an algorithm on this model by simulation-based calibration, as {@code alea calibrate}
   * does. The result's draws are the ranks, and it has the verdict.
   */
  public Fit calibrate(String algorithm, Options options, Path output) {
    FitRequest calibration =
        new FitRequest(
            Methods.require("calibrate"),
            request,
            options.with(Method.ALGORITHM, algorithm),
            output,
            RunFolder.Mode.NEW,
            null,
            "");
    return host.call(session -> new Fit(Fitting.run(calibration, session)));
  }

  private Fitting.Result run(
      String algorithm, Options options, Path output, RunFolder.Mode mode, Session session) {
    Method method = Methods.ofAlgorithm(algorithm, session.catalog());
    Options all = options.with(Method.ALGORITHM, algorithm);
    Path start = null;
    if (!starts.isEmpty()) {
      RunFolder.check(output, mode);
      start = Manifest.writeStart(output, compile(session), starts);
    }
    return Fitting.run(new FitRequest(method, request, all, output, mode, start, ""), session);
  }
}
