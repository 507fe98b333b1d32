package org.alea.host.sampling;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Optional;
import org.alea.api.Adaptation;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.EnsembleSampler;
import org.alea.api.Evaluator;
import org.alea.api.RandomStreams;
import org.alea.api.Reparameterization;
import org.alea.host.counting.CountedModel;
import org.alea.host.counting.Meter;
import org.alea.host.modes.ModeSearch;
import org.alea.host.run.MetricFile;
import org.alea.host.run.Run;
import org.alea.host.summary.ChainCsv;
import org.alea.host.summary.DrawStore;
import org.jspecify.annotations.Nullable;

/** One chain's loop: it steps, writes draws, and saves checkpoints. For one thread at a time. */
final class ChainRunner implements AutoCloseable {

  private final Run run;
  private final ChainPlan plan;
  private final RandomStreams streams;
  private final Evaluator evaluator;
  private final Meter meter;
  private final Chain chain;
  private @Nullable ModeSearch modes;
  private final ChainFile file;
  private final DrawStore store;
  private final double[] statistics;
  private final double[] outputs;
  private final double[] row;
  private long iteration;
  private long failedOutputs;
  private String outputFailure = "";
  private long warmupNanos;
  private long samplingNanos;
  private long checkpointNanos;

  /** Read by the progress display, for which a stale value will do. */
  long iterationsDone() {
    return iteration;
  }

  private ChainRunner(
      Run run,
      ChainPlan plan,
      int id,
      ChainSetup setup,
      Chain chain,
      ChainFile file,
      DrawStore store) {
    this.run = run;
    this.plan = plan;
    this.streams = run.streams(id);
    this.evaluator = setup.evaluator();
    this.meter = ((CountedModel) setup.model()).meter();
    this.chain = chain;
    this.file = file;
    this.store = store;
    this.statistics = new double[plan.sampler().statistics().size()];
    this.outputs = run.columns().newOutputs();
    this.row = new double[plan.columns().size()];
  }

  /** Starts a chain, or takes it up from its checkpoint if the run is resumed. */
  static ChainRunner open(Run run, ChainPlan plan, int id, int draws) throws IOException {
    CountedModel model = run.counted();
    Evaluator evaluator = model.open(true);
    try {
      ChainSetup bare =
          ChainSetup.of(model, evaluator, plan.warmup(), run.options())
              .withRegistry(run.registry());
      ChainSetup setup = run.inverseMetric(id).map(bare::withInverseMetric).orElse(bare);
      if (run.resuming()) {
        Optional<Checkpoint> saved = Checkpoint.read(Checkpoint.in(run.folder(), id));
        Optional<ChainFile> file =
            saved.isPresent() ? ChainFile.resume(run, plan, id, saved.get()) : Optional.empty();
        if (file.isPresent()) {
          Source source = () -> restoreChain(run, plan, id, setup, saved.get());
          return restore(run, plan, id, setup, source, saved.get(), file.get());
        }
        String lack = saved.isPresent() ? "'s file has changed" : " has no checkpoint";
        run.console().note("chain " + id + lack + ", so it repeats from its start");
      }
      ChainStart start = ChainStart.find(run, plan, id, evaluator);
      ChainRunner runner = start(run, plan, id, setup, start.begin(run, plan, id, setup), draws);
      runner.modes = start.search();
      return runner;
    } catch (IOException | RuntimeException e) {
      evaluator.close();
      throw e;
    }
  }

  /** Begins the file of a chain that has started. The setup's model is a counted one. */
  static ChainRunner start(
      Run run, ChainPlan plan, int id, ChainSetup setup, Chain chain, int draws)
      throws IOException {
    ChainFile file = ChainFile.create(run, plan, id, draws);
    DrawStore store = new DrawStore(plan.columns().size(), run.folder());
    ChainRunner runner = new ChainRunner(run, plan, id, setup, chain, file, store);
    if (plan.warmup() == 0) {
      runner.writeAdaptation();
    }
    return runner;
  }

  /** Rebuilds a chain. */
  @FunctionalInterface
  interface Source {
    Chain restore() throws IOException;
  }

  private static Chain restoreChain(
      Run run, ChainPlan plan, int id, ChainSetup setup, Checkpoint saved) throws IOException {
    DataInputStream snapshot = new DataInputStream(new ByteArrayInputStream(saved.snapshot()));
    return saved.reparameterized()
        ? ReparameterizedChain.restore(
            plan.sampler(),
            setup,
            run.model().capability(Reparameterization.class).orElseThrow(),
            run.learnedCoordinates(id),
            snapshot)
        : plan.sampler().restore(setup, snapshot);
  }

  /** Goes on with a file at its checkpoint. */
  static ChainRunner restore(
      Run run,
      ChainPlan plan,
      int id,
      ChainSetup setup,
      Source source,
      Checkpoint saved,
      ChainFile file)
      throws IOException {
    Chain chain;
    DrawStore store;
    try {
      chain = source.restore();
      store = ChainCsv.read(ChainFile.in(run.folder(), id), run.folder()).store();
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
    ChainRunner runner = new ChainRunner(run, plan, id, setup, chain, file, store);
    runner.meter.add(saved.gradients() - runner.meter.count());
    runner.iteration = saved.iteration();
    runner.failedOutputs = saved.failedOutputs();
    runner.warmupNanos = saved.warmupNanos();
    runner.samplingNanos = saved.samplingNanos();
    return runner;
  }

  /** Runs until so many iterations after warm-up are done, and saves a checkpoint there. */
  void advance(int draws) throws IOException {
    long end = (long) plan.warmup() + draws;
    CheckpointClock clock = new CheckpointClock(run.options());
    while (iteration < end) {
      if (clock.isDue(iteration + 1, timedStep())) {
        clock.saved(saveCheckpoint());
      }
    }
    saveCheckpoint();
  }

  /** Makes one iteration, and returns the time at its end. */
  long timedStep() throws IOException {
    long before = System.nanoTime();
    step();
    long now = System.nanoTime();
    if (iteration <= plan.warmup()) {
      warmupNanos += now - before;
    } else {
      samplingNanos += now - before;
    }
    return now;
  }

  private void step() throws IOException {
    run.cancellation().check();
    chain.step(iteration, streams.stream(iteration, "transition"));
    if (plan.writes(iteration)) {
      writeDraw();
    }
    iteration++;
    if (iteration == plan.warmup()) {
      meter.takeRejection();
      writeAdaptation();
    }
  }

  private void writeDraw() throws IOException {
    double[] position = chain.position();
    if (!evaluator.outputs(position, streams.stream(iteration, "outputs"), outputs)) {
      failedOutputs++;
      if (outputFailure.isEmpty()) {
        outputFailure = evaluator.rejection(position);
      }
    }
    row[0] = chain.logDensity();
    chain.statistics(statistics);
    System.arraycopy(statistics, 0, row, 1, statistics.length);
    run.columns().select(outputs, row, 1 + statistics.length);
    file.csv().row(row);
    if (iteration >= plan.warmup()) {
      store.append(row);
    }
  }

  private void writeAdaptation() throws IOException {
    Optional<Adaptation> adaptation = chain.adaptation();
    if (adaptation.isPresent()) {
      file.csv().adaptation(adaptation.get().stepSize(), adaptation.get().inverseMetric());
      MetricFile.write(
          MetricFile.in(run.folder(), streams.chain()),
          adaptation.get(),
          chain instanceof ReparameterizedChain it ? it.learned() : Optional.empty());
    }
  }

  /**
   * The draws go first, so a checkpoint never counts on more than the file holds.
   *
   * @return the nanoseconds that it took
   */
  long saveCheckpoint() throws IOException {
    long began = System.nanoTime();
    long bodyBytes = file.flush();
    ByteArrayOutputStream snapshot = new ByteArrayOutputStream();
    if (chain.snapshot(new DataOutputStream(snapshot))) {
      new Checkpoint(
              iteration,
              bodyBytes,
              file.checksum(),
              meter.count(),
              failedOutputs,
              warmupNanos,
              samplingNanos,
              chain instanceof ReparameterizedChain,
              snapshot.toByteArray())
          .write(Checkpoint.in(run.folder(), streams.chain()));
    }
    long cost = System.nanoTime() - began;
    checkpointNanos += cost;
    return cost;
  }

  /** Completes the CSV file, which then passes for a finished one. */
  void finish(int draws) throws IOException {
    file.state(draws);
    file.csv().timing(warmupSeconds(), samplingSeconds());
    file.flush();
  }

  /** What the chain's starting points led to. A resumed chain finds it again, uncounted. */
  ModeSearch modes() {
    if (modes == null && plan.sampler() instanceof EnsembleSampler) {
      modes = new ModeSearch(run, evaluator);
    } else if (modes == null) {
      long counted = meter.count();
      modes = ChainStart.find(run, plan, streams.chain(), evaluator).search();
      meter.add(counted - meter.count());
    }
    return modes;
  }

  /** Why the model rejected a point after warm-up, if it did so in this process. */
  Optional<String> rejection() {
    return meter
        .takeRejection()
        .map(
            position -> {
              try (Evaluator uncounted = run.model().open(true)) {
                uncounted.logDensityGradient(position, new double[position.length]);
                return uncounted.rejection(position);
              }
            });
  }

  Chain chain() {
    return chain;
  }

  DrawStore store() {
    return store;
  }

  long failedOutputs() {
    return failedOutputs;
  }

  /** Why the generated quantities first failed in this process; empty if they didn't. */
  String outputFailure() {
    return outputFailure;
  }

  double warmupSeconds() {
    return warmupNanos / 1e9;
  }

  double samplingSeconds() {
    return samplingNanos / 1e9;
  }

  /** The time that this process has spent on checkpoints. */
  double checkpointSeconds() {
    return checkpointNanos / 1e9;
  }

  @Override
  public void close() throws IOException {
    try (evaluator;
        store) {
      file.close();
    }
  }
}
