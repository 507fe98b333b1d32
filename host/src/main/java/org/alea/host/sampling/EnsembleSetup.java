package org.alea.host.sampling;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import org.alea.api.EnsembleSampler;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Registry;
import org.alea.api.Reparameterization;
import org.alea.host.coordinates.Chart;
import org.alea.host.coordinates.MappedModel;
import org.alea.host.coordinates.MarginalMode;
import org.alea.host.counting.CountedModel;
import org.alea.host.run.Run;
import org.alea.work.Workers;
import org.jspecify.annotations.Nullable;

/** What an ensemble sees of a run. Its coordinates, if learned, are fixed before it starts. */
final class EnsembleSetup implements EnsembleSampler.Setup {
  private final Run run;
  private final ChainPlan plan;
  private final CountedModel own;
  private final Model model;
  private final @Nullable Chart chart;
  private final @Nullable MarginalMode mode;

  EnsembleSetup(Run run, ChainPlan plan, CountedModel own) {
    this.run = run;
    this.plan = plan;
    this.own = own;
    boolean learns =
        plan.sampler().takesLearnedCoordinates()
            && own.capability(Reparameterization.class).isPresent();
    mode =
        learns
            ? MarginalMode.from(
                    start(0), own, run.registry(), run.streams(0).stream(0, "coordinates"))
                .orElse(null)
            : null;
    model = mode == null ? own : new MappedModel(own, mode.coordinates());
    chart = mode == null ? null : new Chart(mode.coordinates(), own.dimension());
  }

  private double[] start(int member) {
    try (Evaluator evaluator = own.open(true)) {
      int chain = run.options().get(SampleMethod.FIRST_CHAIN) + member;
      return run.initialPoints(evaluator, chain, 1).highest();
    }
  }

  /** The chart of the learned coordinates, if there are any. */
  @Nullable Chart chart() {
    return chart;
  }

  @Override
  public double[] initialPoint(int member) {
    double[] position = start(member);
    if (mode == null) {
      return position;
    }
    double[] point = new Chart(mode.coordinates(), position.length).point(position);
    for (int i = 0; i < point.length && run.startsAtRandom(); i++) {
      point[i] = mode.coordinates().changes(i) ? position[i] : point[i];
    }
    return point;
  }

  @Override
  public Model model() {
    return model;
  }

  @Override
  public int chains() {
    return run.options().get(SampleMethod.CHAINS);
  }

  @Override
  public int warmup() {
    return plan.warmup();
  }

  @Override
  public Options options() {
    return run.options();
  }

  @Override
  public Registry registry() {
    return run.registry();
  }

  @Override
  public int workers() {
    return run.threads();
  }

  @Override
  public void forEach(int members, RandomGenerator random, EnsembleSampler.Task task) {
    long seed = random.nextLong();
    AtomicInteger next = new AtomicInteger();
    int workers = Math.min(members, workers());
    Workers.run(
        workers,
        workers,
        worker -> {
          for (int i = next.getAndIncrement(); i < members; i = next.getAndIncrement()) {
            run.cancellation().check();
            task.run(i, worker, new RandomStreams(seed, i).stream(0, "member"));
          }
        });
  }
}
