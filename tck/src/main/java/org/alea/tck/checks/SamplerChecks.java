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
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.alea.api.Adaptation;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Registry;
import org.alea.api.Sampler;

/** The contract of a {@link Sampler}. */
public record SamplerChecks(Sampler sampler, Registry registry, Options options) {
  private static final int WARMUP = 1000;
  private static final int BATCHES = 40;
  private static final int BATCH = 1000;
  private static final double STANDARD_ERRORS = 5;
  private static final double LARGEST_ERROR_IN_SDS = 0.06;

  /** Every clause. */
  public List<Check> all() {
    return List.of(
        new Check("samples a correlated normal", () -> moments(Target.correlatedNormal())),
        new Check("samples a skewed density", () -> moments(Target.skewed())),
        new Check(
            "keeps out of rejected points",
            () -> moments(Target.halfNormal(Double.NEGATIVE_INFINITY))),
        new Check("takes NaN for a rejection", () -> moments(Target.halfNormal(Double.NaN))),
        new Check("draws depend on the seed alone", this::seeds),
        new Check("runs without warm-up", () -> new Run(Target.skewed(), 0, 1).advance(50)),
        new Check("stops adapting after warm-up", this::adaptationEnds),
        new Check("names and writes its statistics", this::statistics),
        new Check("lets a cancellation pass", () -> passes(new CancellationException())),
        new Check("lets a model's error pass", () -> passes(new InputException("a model's bug"))),
        new Check("goes on from a snapshot bit for bit", this::snapshots));
  }

  /** A chain, stepped as the host steps it. */
  private final class Run {
    private final Target target;
    private final ChainSetup setup;
    private final RandomStreams streams;
    private Chain chain;
    private long iteration;

    Run(Target target, int warmup, long seed) {
      this.target = target;
      setup = ChainSetup.of(target, target.open(true), warmup, options).withRegistry(registry);
      streams = new RandomStreams(seed, 1);
      chain = sampler.init(setup, target.start().clone(), streams.stream(0, "init"));
    }

    double[] advance(int steps) {
      for (int i = 0; i < steps; i++, iteration++) {
        chain.step(iteration, streams.stream(iteration, "step"));
        double there = target.density().logDensity(chain.position());
        require(Double.isFinite(there), "it moved to a point that the model rejects");
        requireNear("the log density at its position", there, chain.logDensity(), 1e-9);
      }
      return chain.position().clone();
    }
  }

  /** Compares each moment with its batch-means standard error, which must itself be small. */
  private void moments(Target target) {
    Run run = new Run(target, WARMUP, 1);
    run.advance(WARMUP);
    List<Target.Moment> moments = target.moments();
    double[][] means = new double[moments.size()][BATCHES];
    for (int draw = 0; draw < BATCHES * BATCH; draw++) {
      double[] position = run.advance(1);
      for (int m = 0; m < means.length; m++) {
        means[m][draw / BATCH] += moments.get(m).of().applyAsDouble(position) / BATCH;
      }
    }
    for (int m = 0; m < means.length; m++) {
      Target.Moment moment = moments.get(m);
      double mean = Arrays.stream(means[m]).sum() / BATCHES;
      double squares = Arrays.stream(means[m]).map(x -> (x - mean) * (x - mean)).sum();
      double error = Math.sqrt(squares / (BATCHES - 1) / BATCHES);
      require(
          error <= LARGEST_ERROR_IN_SDS * moment.sd(),
          "it mixes too slowly to estimate the " + moment.name());
      requireNear("the " + moment.name(), moment.mean(), mean, STANDARD_ERRORS * error);
    }
  }

  private void seeds() {
    Target target = Target.correlatedNormal();
    double[] alone = new Run(target, 150, 1).advance(300);
    Run same = new Run(target, 150, 1);
    Run other = new Run(target, 150, 2);
    for (int i = 0; i < 300; i++) {
      same.advance(1);
      other.advance(1);
    }
    require(
        Arrays.equals(alone, same.advance(0)),
        "one seed gave other draws when a second chain ran between its steps");
    require(!Arrays.equals(alone, other.advance(0)), "two seeds gave the same draws");
  }

  private void adaptationEnds() {
    Run run = new Run(Target.correlatedNormal(), 200, 1);
    run.advance(200);
    String settled = run.chain.adaptation().map(SamplerChecks::describe).orElse("none");
    run.advance(200);
    String later = run.chain.adaptation().map(SamplerChecks::describe).orElse("none");
    require(settled.equals(later), "it settled on " + settled + ", and later had " + later);
  }

  private static String describe(Adaptation adaptation) {
    double step = adaptation.stepSize();
    require(step > 0 && Double.isFinite(step), "the step size is " + step);
    return step + " " + Arrays.toString(adaptation.inverseMetric().values());
  }

  private void statistics() {
    List<String> names = sampler.statistics();
    require(
        names.stream().allMatch(name -> name.matches("\\w+__") && !name.equals("lp__"))
            && Set.copyOf(names).size() == names.size(),
        "expected different names that end in __, without lp__; found " + names);
    Run run = new Run(Target.correlatedNormal(), 20, 1);
    run.advance(30);
    double[] values = new double[names.size()];
    Arrays.fill(values, Double.NaN);
    run.chain.statistics(values);
    for (int i = 0; i < values.length; i++) {
      require(!Double.isNaN(values[i]), names.get(i) + " was not written");
    }
  }

  private void passes(RuntimeException failure) {
    for (int evaluation : new int[] {1, 2, 7, 60, 250}) {
      Target target = Target.correlatedNormal().failingAt(evaluation, failure);
      ChainSetup setup =
          ChainSetup.of(target, target.open(true), 50, options).withRegistry(registry);
      RandomStreams streams = new RandomStreams(1, 1);
      Check.requireThrown(
          failure,
          () -> {
            Chain chain = sampler.init(setup, target.start().clone(), streams.stream(0, "init"));
            for (int i = 0; i < 1000; i++) {
              chain.step(i, streams.stream(i, "step"));
            }
          });
    }
  }

  private void snapshots() throws IOException {
    Target target = Target.correlatedNormal();
    double[] unbroken = new Run(target, 300, 1).advance(400);
    for (int stop : new int[] {1, 90, 210, 300, 350}) {
      Run stopped = new Run(target, 300, 1);
      stopped.advance(stop);
      var bytes = new ByteArrayOutputStream();
      if (!stopped.chain.snapshot(new DataOutputStream(bytes))) {
        throw new Check.NotApplicable("it takes no snapshots, so its runs can't be resumed");
      }
      Run resumed = new Run(target, 300, 1);
      var in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
      resumed.chain = sampler.restore(resumed.setup, in);
      resumed.iteration = stop;
      require(in.available() == 0, "restore read less than snapshot wrote");
      require(
          Arrays.equals(unbroken, stopped.advance(400 - stop)),
          "a snapshot after " + stop + " steps changed the chain");
      require(
          Arrays.equals(unbroken, resumed.advance(400 - stop)),
          "the chain restored after " + stop + " steps gave other draws");
    }
  }
}
