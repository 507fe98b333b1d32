package org.alea.tempering;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Findings;
import org.alea.api.InputException;
import org.alea.api.Sampler;

/**
 * One ladder of states, whose last is the chain's. The first half of warm-up has rounds that
 * double, after each of which the ladder is tuned and the explorers start again.
 */
final class TemperedChain implements Chain {
  private static final int VERSION = 1;
  private static final int FIRST_RUNGS = 10;
  private static final int SHORTEST_ROUND = 15;
  private static final int MOST_SCANS = 8;
  private static final int FEWEST_ROUND_TRIPS = 20;

  private final ChainSetup setup;
  private final Sampler explorer;
  private final TemperedPath path;

  /** From the second inverse temperature on; the first is drawn from. */
  private final List<Rung> rungs = new ArrayList<>();

  private final double[] start;
  private final double[] drawn;
  private final double[] sums;
  private final double[] squares;
  private final double[] statistics = new double[Tempering.STATISTICS.size()];
  private Ladder ladder;
  private int began;
  private int scans = 1;

  private TemperedChain(ChainSetup setup, double[] start) {
    this.setup = setup;
    explorer = Tempering.explorer(setup.registry(), setup.options());
    path = new TemperedPath(setup, start);
    drawn = start.clone();
    sums = new double[start.length];
    squares = new double[start.length];
    ladder = Ladder.first(wantedRungs() > 0 ? wantedRungs() : FIRST_RUNGS);
    this.start = start.clone();
  }

  static TemperedChain start(ChainSetup setup, double[] position, RandomGenerator random) {
    TemperedChain chain = new TemperedChain(setup, position);
    chain.populate(_ -> position, random);
    return chain;
  }

  private int wantedRungs() {
    int given = setup.options().get(Tempering.TEMPERATURES);
    return given == 0 ? 0 : Math.max(2, given);
  }

  private ChainSetup setupAt(int rung) {
    return Rung.setup(setup, path, ladder.betas[rung], (setup.warmup() - began) * scans);
  }

  private void populate(IntFunction<double[]> starts, RandomGenerator random) {
    rungs.clear();
    for (int k = 1; k < ladder.betas.length; k++) {
      rungs.add(Rung.start(explorer, setupAt(k), starts.apply(k), random));
    }
  }

  @Override
  public void step(long iteration, RandomGenerator random) {
    for (int end = setup.warmup() / 2; end >= SHORTEST_ROUND; end /= 2) {
      if (iteration == end) {
        tune(end, random);
      }
    }
    if (iteration == setup.warmup()) {
      ladder.forget();
    }
    Arrays.fill(statistics, 0);
    for (int scan = 0; scan < scans; scan++) {
      scan(iteration * scans + scan, random);
    }
    statistics[0] /= scans;
    statistics[2] = Math.min(1, statistics[2]);
    double[] position = position();
    for (int i = 0; i < position.length && iteration < setup.warmup(); i++) {
      sums[i] += position[i];
      squares[i] += position[i] * position[i];
    }
  }

  private void scan(long count, RandomGenerator random) {
    double[] excess = new double[ladder.betas.length];
    path.draw(random, drawn);
    rungs.forEach(rung -> rung.step(random));
    Arrays.setAll(excess, k -> path.excess(state(k)));
    double[] own = new double[explorer.statistics().size()];
    rungs.getLast().chain().statistics(own);
    for (int i = 0; i < statistics.length; i++) {
      int place = explorer.statistics().indexOf(Tempering.STATISTICS.get(i));
      statistics[i] += place < 0 ? 0 : own[place];
    }
    ladder.scan(
        excess,
        count,
        random,
        k -> {
          double[] upper = state(k + 1).clone();
          rungs.get(k).moveTo(state(k), random);
          if (k > 0) {
            rungs.get(k - 1).moveTo(upper, random);
          }
        });
  }

  private double[] state(int rung) {
    return rung == 0 ? drawn : rungs.get(rung - 1).chain().position();
  }

  private void tune(int iteration, RandomGenerator random) {
    int count = iteration - began;
    Arrays.setAll(sums, i -> sums[i] / count);
    Arrays.setAll(squares, i -> squares[i] / count - sums[i] * sums[i]);
    // The last ladder is tuned on the reference that it will have.
    if (2 * iteration <= setup.warmup() / 2) {
      path.refit(sums, squares);
    }
    Arrays.fill(sums, 0);
    Arrays.fill(squares, 0);
    double[] before = ladder.betas;
    List<double[]> states =
        IntStream.range(0, before.length).mapToObj(k -> state(k).clone()).toList();
    boolean last = iteration == setup.warmup() / 2;
    scans = last ? Math.clamp(Math.round(ladder.barrier()), 1, MOST_SCANS) : 1;
    ladder = ladder.tuned(wantedRungs());
    began = iteration;
    populate(k -> states.get(nearestAbove(before, ladder.betas[k])), random);
  }

  private static int nearestAbove(double[] betas, double beta) {
    int found = Arrays.binarySearch(betas, beta);
    return Math.max(1, found >= 0 ? found : -found - 1);
  }

  @Override
  public double[] position() {
    return rungs.getLast().chain().position();
  }

  @Override
  public double logDensity() {
    return rungs.getLast().chain().logDensity();
  }

  @Override
  public void statistics(double[] values) {
    System.arraycopy(statistics, 0, values, 0, statistics.length);
  }

  @Override
  public Findings findings() {
    Map<String, Double> figures =
        Map.of(
            "barrier",
            ladder.barrier(),
            "log_evidence",
            ladder.logNormalizer() + path.evidenceOffset(),
            "round_trips",
            ladder.roundTrips(),
            "temperatures",
            (double) ladder.betas.length);
    String doubt =
        "A chain made fewer than %d round trips between the reference and the posterior, so the"
                .formatted(FEWEST_ROUND_TRIPS)
            + " modes' shares and the log evidence are unsure. Try more --draws or --temperatures.";
    return new Findings(
        figures, ladder.roundTrips() < FEWEST_ROUND_TRIPS ? List.of(doubt) : List.of());
  }

  @Override
  public boolean snapshot(DataOutput out) throws IOException {
    out.writeInt(VERSION);
    for (double[] values : List.of(start, path.means, path.sds, sums, squares)) {
      Numbers.write(out, values);
    }
    out.writeInt(began);
    out.writeInt(scans);
    ladder.write(out);
    boolean whole = true;
    for (Rung rung : rungs) {
      whole = whole && rung.write(out);
    }
    return whole;
  }

  static TemperedChain restore(ChainSetup setup, DataInput in) throws IOException {
    int version = in.readInt();
    if (version != VERSION) {
      throw new InputException(
          "the checkpoint holds version %d of tempering; expected %d".formatted(version, VERSION));
    }
    TemperedChain chain = new TemperedChain(setup, Numbers.read(in));
    for (double[] values : List.of(chain.path.means, chain.path.sds, chain.sums, chain.squares)) {
      Numbers.readInto(in, values);
    }
    chain.began = in.readInt();
    chain.scans = in.readInt();
    chain.ladder = Ladder.read(in);
    for (int k = 1; k < chain.ladder.betas.length; k++) {
      chain.rungs.add(Rung.read(chain.explorer, chain.setupAt(k), in));
    }
    return chain;
  }
}
