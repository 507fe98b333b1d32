package org.alea.host.sampling;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Ensemble;
import org.alea.api.EnsembleSampler;
import org.alea.api.Findings;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.RandomStreams;
import org.alea.api.SmoothedWeights;
import org.alea.host.coordinates.Chart;
import org.alea.host.counting.CountedModel;
import org.alea.host.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * Drives an ensemble, and shows it as the run's chains. The first chain's checkpoint holds the
 * ensemble, and a run goes on only from checkpoints that are all of one iteration.
 */
final class EnsembleRun {
  private static final int MOST_PARTICLE_STEPS = 100_000;
  private static final double LEAST_WEIGHT_ESS = 400;

  private final Run run;
  private final ChainPlan plan;
  private final EnsembleSampler sampler;
  private final CountedModel model;
  private final EnsembleSetup setup;
  private final RandomStreams streams;
  private final List<ChainRunner> runners = new ArrayList<>();
  private @Nullable Ensemble ensemble;
  private long steps;
  private double[] cumulativeWeights = {};

  EnsembleRun(Run run, ChainPlan plan, EnsembleSampler sampler) {
    this.run = run;
    this.plan = plan;
    this.sampler = sampler;
    model = run.counted();
    setup = new EnsembleSetup(run, plan, model);
    streams = run.streams(id(0));
  }

  private int id(int chain) {
    return run.options().get(SampleMethod.FIRST_CHAIN) + chain;
  }

  private Ensemble ensemble() {
    return Objects.requireNonNull(ensemble);
  }

  /** Starts the ensemble or takes it up, and hands over each chain's runner with its number. */
  void open(int draws, BiConsumer<Integer, ChainRunner> opened) throws IOException {
    List<Checkpoint> saved = new ArrayList<>();
    List<ChainFile> files = new ArrayList<>();
    for (int chain = 0; run.resuming() && chain < setup.chains(); chain++) {
      Optional<Checkpoint> own = Checkpoint.read(Checkpoint.in(run.folder(), id(chain)));
      if (own.isPresent()
          && (chain == 0
              || saved.isEmpty()
              || own.get().iteration() == saved.getFirst().iteration())) {
        saved.add(own.get());
        ChainFile.resume(run, plan, id(chain), own.get()).ifPresent(files::add);
      }
    }
    boolean resumes = files.size() == setup.chains();
    if (resumes) {
      var in = new DataInputStream(new ByteArrayInputStream(saved.getFirst().snapshot()));
      steps = in.readLong();
      ensemble = sampler.restore(setup, in);
    } else {
      for (ChainFile file : files) {
        file.close();
      }
      if (run.resuming()) {
        run.console().note("the chains have no common checkpoint, so they repeat from their start");
      }
      ensemble = sampler.init(setup, streams.stream(0, "start"));
    }
    if (ensemble().size() < (sampler.isWeighted() ? 1 : setup.chains())) {
      throw new InputException("'" + sampler.name() + "' has fewer members than there are chains");
    }
    for (int chain = 0; chain < setup.chains(); chain++) {
      CountedModel own = chain == 0 ? model : run.counted();
      ChainSetup outputs = ChainSetup.of(own, own.open(true), plan.warmup(), run.options());
      Member member = new Member(chain);
      runners.add(
          resumes
              ? ChainRunner.restore(
                  run, plan, id(chain), outputs, () -> member, saved.get(chain), files.get(chain))
              : ChainRunner.start(run, plan, id(chain), outputs, member, draws));
      opened.accept(id(chain), runners.getLast());
    }
  }

  /** Runs until each chain has so many iterations after warm-up. */
  void advance(int draws) throws IOException {
    CheckpointClock clock = new CheckpointClock(run.options());
    while (sampler.isWeighted() && !ensemble().isFinished()) {
      if (steps == MOST_PARTICLE_STEPS) {
        throw new InferenceException(
            "'%s' did not finish in %d steps".formatted(sampler.name(), steps));
      }
      step();
      if (clock.isDue(steps, System.nanoTime())) {
        clock.saved(saveCheckpoints());
      }
    }
    cumulativeWeights = sampler.isWeighted() ? weights() : cumulativeWeights;
    Arrays.parallelPrefix(cumulativeWeights, Double::sum);
    for (long done = runners.getFirst().iterationsDone(); done < (long) plan.warmup() + draws; ) {
      long now = 0;
      for (ChainRunner runner : runners) {
        now = runner.timedStep();
      }
      if (clock.isDue(++done, now)) {
        clock.saved(saveCheckpoints());
      }
    }
    saveCheckpoints();
  }

  private void step() {
    run.cancellation().check();
    ensemble().step(steps, streams.stream(steps, "ensemble"));
    steps++;
  }

  private long saveCheckpoints() throws IOException {
    long cost = 0;
    for (ChainRunner runner : runners) {
      cost += runner.saveCheckpoint();
    }
    return cost;
  }

  /** The particles' weights, which sum to 1. */
  private double[] weights() {
    double[] logs =
        IntStream.range(0, ensemble().size()).mapToDouble(ensemble()::logWeight).toArray();
    double total = SmoothedWeights.logSumExp(logs);
    if (!Double.isFinite(total)) {
      throw new InferenceException("no particle of '" + sampler.name() + "' has a finite weight");
    }
    return Arrays.stream(logs).map(each -> Math.exp(each - total)).toArray();
  }

  /**
   * Resampled draws look independent however few particles they come from, so those are counted.
   */
  private Findings findings() {
    Findings own = ensemble().findings();
    if (!sampler.isWeighted()) {
      return own;
    }
    Map<List<Double>, Double> distinct = new HashMap<>();
    double[] weights = weights();
    for (int i = 0; i < weights.length; i++) {
      distinct.merge(
          Arrays.stream(ensemble().position(i)).boxed().toList(), weights[i], Double::sum);
    }
    double ess = 1 / distinct.values().stream().mapToDouble(each -> each * each).sum();
    Map<String, Double> figures = new HashMap<>(own.figures());
    figures.put("particle_ess", Math.rint(ess));
    List<String> doubts = new ArrayList<>(own.doubts());
    if (ess < LEAST_WEIGHT_ESS) {
      doubts.add(
          "The particles are worth only %.0f independent draws. Try more of them.".formatted(ess));
    }
    return new Findings(figures, doubts);
  }

  /** One of the run's chains: a member, or a particle that is drawn anew for each iteration. */
  private final class Member implements Chain {
    private final int chain;
    private int member;

    Member(int chain) {
      this.chain = chain;
      member = sampler.isWeighted() ? 0 : chain;
    }

    @Override
    public void step(long iteration, RandomGenerator random) {
      if (sampler.isWeighted()) {
        double total = cumulativeWeights[cumulativeWeights.length - 1];
        int found = Arrays.binarySearch(cumulativeWeights, total * random.nextDouble());
        member = Math.min(Math.abs(found + 1), cumulativeWeights.length - 1);
      } else if (chain == 0) {
        EnsembleRun.this.step();
      }
    }

    @Override
    public double[] position() {
      Chart chart = setup.chart();
      double[] point = ensemble().position(member);
      return chart == null ? point : chart.position(point).clone();
    }

    @Override
    public double logDensity() {
      Chart chart = setup.chart();
      if (chart != null) {
        chart.position(ensemble().position(member));
      }
      return ensemble().logDensity(member) - (chart == null ? 0 : chart.logJacobian());
    }

    @Override
    public void statistics(double[] values) {
      ensemble().statistics(member, values);
    }

    @Override
    public Findings findings() {
      return chain == 0 ? EnsembleRun.this.findings() : Findings.NONE;
    }

    @Override
    public boolean snapshot(DataOutput out) throws IOException {
      out.writeLong(steps);
      return chain > 0 || ensemble().snapshot(out);
    }
  }
}
