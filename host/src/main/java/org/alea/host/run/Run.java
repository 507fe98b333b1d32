package org.alea.host.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.alea.api.Evaluator;
import org.alea.api.InferenceException;
import org.alea.api.InverseMetric;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Registry;
import org.alea.binding.Labels;
import org.alea.formats.StanCsvWriter;
import org.alea.host.counting.CountedModel;
import org.alea.host.counting.Meter;
import org.alea.host.model.BoundModel;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.plugins.Versions;
import org.alea.work.Cancellation;
import org.alea.work.Console;
import org.jspecify.annotations.Nullable;

/** What a {@link Method} is given for one fit. Thread-safe. */
public final class Run {
  private final FitRequest request;
  private final BoundModel compiled;
  private final Model model;
  private final Session session;
  private final Fitting fitting;
  private final OutputColumns columns;
  private final @Nullable StartFile earlier;
  private final InitialValues initialValues;
  private final Queue<Meter> meters = new ConcurrentLinkedQueue<>();

  Run(FitRequest request, BoundModel compiled, Session session, Fitting fitting) {
    this.request = request;
    this.compiled = compiled;
    this.model = compiled.model();
    this.session = session;
    this.fitting = fitting;
    this.columns = new OutputColumns(model, request.options().get(RunOptions.KEEP));
    Path start = request.start();
    this.earlier =
        start == null || !request.method().movesFromStart() ? null : StartFile.read(start, model);
    this.initialValues = InitialValues.of(model, request.options(), earlier, session);
  }

  /** The model. Evaluate it through {@link #counted}, so that gradients are counted. */
  public Model model() {
    return model;
  }

  /** The model and its data, as the user named them. */
  public ModelRequest request() {
    return request.model();
  }

  /** The model with what its loading found. */
  public BoundModel compiled() {
    return compiled;
  }

  /** What the elements of the model's variables stand for. */
  public Labels labels() {
    return compiled.labels();
  }

  /** The folder of the earlier fit that this one starts from, if any. */
  public @Nullable Path start() {
    return request.start();
  }

  /** The options given, already checked, and with a seed. */
  public Options options() {
    return request.options();
  }

  /** What the command works with. */
  public Session session() {
    return session;
  }

  /** The plugins. */
  public Registry registry() {
    return session.catalog();
  }

  /** Where messages and progress go. */
  public Console console() {
    return session.console();
  }

  /** For loops that evaluate nothing through {@link #open}. */
  public Cancellation cancellation() {
    return session.cancellation();
  }

  /** The threads that the fit may use. */
  public int threads() {
    return options().get(ModelOptions.THREADS);
  }

  /** A chain's random streams; a method without chains uses chain 1. */
  public RandomStreams streams(int chain) {
    return new RandomStreams(ModelOptions.seed(options()), chain);
  }

  /** Whether the folder holds an earlier part of this run. */
  public boolean resuming() {
    return request.mode() == RunFolder.Mode.RESUME;
  }

  /** The run folder. The first call creates and clears it, so make that once the start is sound. */
  public Path folder() {
    return fitting.folder();
  }

  /** The model's columns that are written. */
  public OutputColumns columns() {
    return columns;
  }

  /** The model with a meter of its own, which throws once the fit is cancelled. */
  public CountedModel counted() {
    Meter meter = new Meter(cancellation());
    meters.add(meter);
    return new CountedModel(model, meter);
  }

  /** Opens an evaluator whose gradients are counted. */
  public Evaluator open(boolean jacobian) {
    return counted().open(jacobian);
  }

  long gradients() {
    long total = 0;
    for (Meter meter : meters) {
      total += meter.count();
    }
    return total;
  }

  /**
   * Points with a finite log density and gradient, from {@code --init} or an earlier fit.
   *
   * @param candidates how many to draw, where anything is left to chance
   * @throws org.alea.api.InferenceException if there is none; the message says why
   */
  public Starts initialPoints(Evaluator evaluator, int chain, int candidates) {
    return initialValues.find(evaluator, streams(chain), candidates);
  }

  /** Whether no value of {@link #initialPoints} was given. */
  public boolean startsAtRandom() {
    return initialValues.isRandom();
  }

  /**
   * Random points from which to look for modes that an earlier fit passed over. There are none if
   * the user chose the start, and so the mode.
   */
  public List<double[]> otherPoints(Evaluator evaluator, int chain, int candidates) {
    try {
      return initialValues.isChosen()
          ? List.of()
          : initialValues.random().find(evaluator, streams(chain), candidates).all();
    } catch (InferenceException noneIsUsable) {
      return List.of();
    }
  }

  /** How many files {@code --init} names. */
  public int initialValueFiles() {
    return initialValues.files();
  }

  /** The covariance that {@code --metric-file} or an earlier fit offers. */
  public Optional<InverseMetric> inverseMetric(int chain) {
    if (options().has(RunOptions.METRIC_FILE)) {
      return Optional.of(MetricFile.read(metricFile(chain), model.dimension()));
    }
    return earlier == null ? Optional.empty() : earlier.inverseMetric();
  }

  /** The learned coordinates of {@code --metric-file}, if it has any. */
  public Optional<MetricFile.Learned> learnedCoordinates(int chain) {
    return options().has(RunOptions.METRIC_FILE)
        ? MetricFile.readLearned(metricFile(chain), model)
        : Optional.empty();
  }

  private Path metricFile(int chain) {
    Path path = Path.of(options().get(RunOptions.METRIC_FILE));
    return Files.isDirectory(path)
        ? MetricFile.in(path, Files.exists(MetricFile.in(path, chain)) ? chain : 1)
        : path;
  }

  /**
   * Leaves what a later fit may start from.
   *
   * @param points unconstrained: an optimum, or a few draws for as many chains
   * @param covariance of the posterior on that scale, if the fit estimates it
   */
  public void handOver(List<double[]> points, Optional<InverseMetric> covariance) {
    StartFile.write(folder(), model, points, covariance);
  }

  /** Records in the manifest how long a phase took. */
  public void setSeconds(String phase, double seconds) {
    fitting.setSeconds(phase, seconds);
  }

  /** Writes the settings that begin every CSV file, up to {@code method}. */
  public void writePreamble(StanCsvWriter csv) throws IOException {
    writePreamble(csv, request.method().name());
  }

  /** The same for a method that Stan knows by another name. */
  public void writePreamble(StanCsvWriter csv, String method) throws IOException {
    writePreamble(csv, request.model(), ModelOptions.seed(options()), method);
  }

  /** The same where there is no run. */
  public static void writePreamble(StanCsvWriter csv, ModelRequest model, long seed, String method)
      throws IOException {
    csv.setting("stan_version_major", 2);
    csv.setting("stan_version_minor", 39);
    csv.setting("stan_version_patch", 0);
    csv.setting("alea_version", Versions.product());
    csv.setting("model", model.name());
    csv.setting("seed", seed);
    csv.setting("method", method);
  }
}
