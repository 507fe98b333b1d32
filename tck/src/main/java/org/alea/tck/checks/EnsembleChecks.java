package org.alea.tck.checks;

import static org.alea.tck.checks.Check.require;
import static org.alea.tck.checks.Check.requireNear;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.alea.api.Ensemble;
import org.alea.api.EnsembleSampler;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Registry;
import org.alea.api.SmoothedWeights;

/** The contract of an {@link EnsembleSampler}. */
public record EnsembleChecks(EnsembleSampler sampler, Registry registry, Options options) {
  private static final int CHAINS = 8;
  private static final int WARMUP = 1000;
  private static final int DRAWS = 5000;
  private static final int MOST_STEPS = 10_000;
  private static final double LARGEST_ERROR_IN_SDS = 0.15;

  /** Every clause. */
  public List<Check> all() {
    return List.of(
        new Check("samples a correlated normal", () -> moments(Target.correlatedNormal())),
        new Check("samples a skewed density", () -> moments(Target.skewed())),
        new Check(
            "keeps out of rejected points",
            () -> moments(Target.halfNormal(Double.NEGATIVE_INFINITY))),
        new Check("takes NaN for a rejection", () -> moments(Target.halfNormal(Double.NaN))),
        new Check("draws depend on the seed, and not on the workers", this::seeds),
        new Check("lets a cancellation pass", () -> passes(new CancellationException())),
        new Check("lets a model's error pass", () -> passes(new InputException("a model's bug"))),
        new Check("goes on from a snapshot bit for bit", this::snapshots));
  }

  /** Several workers take the members in another order than one does. */
  private record Setting(Target model, int warmup, int workers, Registry registry, Options options)
      implements EnsembleSampler.Setup {
    @Override
    public int chains() {
      return CHAINS;
    }

    @Override
    public double[] initialPoint(int member) {
      RandomGenerator random = new SplittableRandom(member);
      return Arrays.stream(model.start()).map(x -> x + random.nextDouble()).toArray();
    }

    @Override
    public void forEach(int members, RandomGenerator random, EnsembleSampler.Task task) {
      long seed = random.nextLong();
      for (int i = 0; i < members; i++) {
        int member = workers == 1 ? i : members - 1 - i;
        task.run(member, i % workers, new RandomStreams(seed, member).stream(0, "member"));
      }
    }
  }

  /** An ensemble, stepped as the host steps it. */
  private final class Run {
    private final Setting setting;
    private final RandomStreams streams;
    private Ensemble ensemble;
    private long iteration;

    Run(Target target, int warmup, int workers, long seed) {
      setting = new Setting(target, sampler.isWeighted() ? 0 : warmup, workers, registry, options);
      streams = new RandomStreams(seed, 1);
      ensemble = sampler.init(setting, streams.stream(0, "init"));
    }

    double[] advance(int steps) {
      for (int i = 0; i < steps && !(sampler.isWeighted() && ensemble.isFinished()); i++) {
        ensemble.step(iteration, streams.stream(iteration++, "step"));
      }
      return IntStream.range(0, ensemble.size())
          .mapToObj(member -> ensemble.position(member))
          .flatMapToDouble(Arrays::stream)
          .toArray();
    }
  }

  private void moments(Target target) {
    Run run = new Run(target, WARMUP, 1, 1);
    run.advance(sampler.isWeighted() ? MOST_STEPS : WARMUP);
    Ensemble ensemble = run.ensemble;
    require(ensemble.isFinished(), "it did not finish in " + MOST_STEPS + " steps");
    int members = sampler.isWeighted() ? ensemble.size() : CHAINS;
    double total =
        SmoothedWeights.logSumExp(
            IntStream.range(0, members).mapToDouble(ensemble::logWeight).toArray());
    int draws = sampler.isWeighted() ? 1 : DRAWS;
    double[] means = new double[target.moments().size()];
    for (int draw = 0; draw < draws; draw++) {
      run.advance(1);
      for (int member = 0; member < members; member++) {
        double weight = Math.exp(ensemble.logWeight(member) - total) / draws;
        double[] position = ensemble.position(member);
        if (weight > 0) {
          double there = target.density().logDensity(position);
          requireNear("the log density at a member", there, ensemble.logDensity(member), 1e-9);
          Arrays.setAll(
              means, m -> means[m] + weight * target.moments().get(m).of().applyAsDouble(position));
        }
      }
    }
    for (int m = 0; m < means.length; m++) {
      Target.Moment moment = target.moments().get(m);
      requireNear(
          "the " + moment.name(), moment.mean(), means[m], LARGEST_ERROR_IN_SDS * moment.sd());
    }
    Map<String, Double> figures = ensemble.findings().figures();
    require(sampler.figureNames().containsAll(figures.keySet()), "it has undeclared figures");
    requireNear(
        "the log evidence",
        target.logMass(),
        figures.getOrDefault("log_evidence", target.logMass()),
        0.2);
  }

  private void seeds() {
    Target target = Target.correlatedNormal();
    double[] alone = new Run(target, 50, 1, 1).advance(100);
    require(
        Arrays.equals(alone, new Run(target, 50, 3, 1).advance(100)),
        "the workers changed the draws");
    require(
        !Arrays.equals(alone, new Run(target, 50, 1, 2).advance(100)),
        "two seeds gave the same draws");
  }

  private void passes(RuntimeException failure) {
    Target.correlatedNormal().requirePassedOn(failure, it -> new Run(it, 10, 1, 1).advance(20));
  }

  private void snapshots() throws IOException {
    Target target = Target.correlatedNormal();
    double[] unbroken = new Run(target, 60, 1, 1).advance(100);
    for (int stop : new int[] {1, 40, 80}) {
      Run run = new Run(target, 60, 1, 1);
      run.advance(stop);
      var bytes = new ByteArrayOutputStream();
      if (!run.ensemble.snapshot(new DataOutputStream(bytes))) {
        throw new Check.NotApplicable("it takes no snapshots, so its runs can't be resumed");
      }
      var in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
      run.ensemble = sampler.restore(run.setting, in);
      require(in.available() == 0, "restore read less than snapshot wrote");
      require(
          Arrays.equals(unbroken, run.advance(100 - stop)),
          "the ensemble restored after " + stop + " steps gave other draws");
    }
  }
}
