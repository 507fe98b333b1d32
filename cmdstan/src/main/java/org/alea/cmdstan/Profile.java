package org.alea.cmdstan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.alea.api.Data;
import org.alea.api.Declaration;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.Program;
import org.alea.api.RandomStreams;
import org.alea.binding.BoundData;
import org.alea.binding.DataSources;
import org.alea.formats.CsvText;
import org.alea.host.model.ModelLoader;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.Session;
import org.alea.stan.tools.ProfileMarks;
import org.alea.work.Console;

/**
 * The time that a fit spent in each {@code profile} block. The compiler moves and merges code
 * across the blocks, so clocks inside the fit would slow it. Instead a copy that keeps each
 * statement in its place is timed afterwards. Each block gets its share there of the time that the
 * fit's own gradient takes, for as many gradients as the fit took.
 */
final class Profile implements Console {
  private static final long NANOS_OF_A_TRIAL = 150_000_000L;

  /** The calls of a block, and the nanoseconds in them. */
  private static final class Tally {
    double calls;
    double nanos;
  }

  private record Entered(String name, long time) {}

  private final Deque<Entered> open = new ArrayDeque<>();
  private final Map<String, Tally> tallies = new TreeMap<>();

  /** For each block: forward and reverse seconds, and calls with and without a derivative. */
  private final Map<String, double[]> totals = new TreeMap<>();

  @Override
  public void note(String text) {
    long now = System.nanoTime();
    if (text.startsWith(ProfileMarks.BEGIN)) {
      String name = text.substring(ProfileMarks.BEGIN.length());
      close(name, now);
      open.push(new Entered(name, System.nanoTime()));
    } else if (text.startsWith(ProfileMarks.END)) {
      close(text.substring(ProfileMarks.END.length()), now);
    }
  }

  /** Ends a block if it is open, and any inside it that a jump has left. */
  private void close(String name, long now) {
    while (open.stream().anyMatch(block -> block.name.equals(name))) {
      Entered block = open.pop();
      Tally tally = tallies.computeIfAbsent(block.name, _ -> new Tally());
      tally.calls++;
      tally.nanos += (double) (now - block.time);
    }
  }

  @Override
  public void warning(String text) {}

  /** Times a fit's blocks at a position of its own. */
  void measure(
      ModelRequest request,
      Options options,
      Session session,
      Model fitted,
      double[] position,
      long gradients,
      long draws) {
    Options asWritten = options.with("disable", "precompute,tabulate,hoist");
    Model marked =
        session.models().load(request, asWritten, binder(request, options, session), this).model();
    add(1, 1, 0, false);
    double[] gradient = new double[position.length];
    double[] outputs = new double[marked.columns().size()];
    try (Evaluator own = fitted.open(true);
        Evaluator copy = marked.open(true)) {
      double whole = trial(() -> own.logDensityGradient(position, gradient))[0];
      double forward = Math.min(whole, trial(() -> own.logDensity(position))[0]);
      double[] density = trial(() -> copy.logDensity(position));
      add(gradients / density[1], forward / density[0], (whole - forward) / density[0], true);
      RandomGenerator random = new RandomStreams(0, 0).stream(0, "outputs");
      add(draws / trial(() -> copy.outputs(position, random, outputs))[1], 1, 0, false);
    }
  }

  private static ModelLoader.Binder binder(ModelRequest request, Options options, Session session) {
    return new ModelLoader.Binder() {
      @Override
      public BoundData bind(List<Declaration> inputs, Supplier<List<Declaration>> outputs) {
        return new DataSources(request.dataFiles(), request.values(), session.catalog(), options)
            .bind(inputs);
      }

      @Override
      public Program adapt(Program program, Data data) {
        return ProfileMarks.addTo(program);
      }
    };
  }

  /** The nanoseconds of one call and the number of calls, in the second of two rounds. */
  private double[] trial(Runnable call) {
    double[] result = {};
    for (int round = 0; round < 2; round++) {
      tallies.clear();
      long began = System.nanoTime();
      long calls = 0;
      do {
        call.run();
        calls++;
        if (!open.isEmpty()) {
          close(open.getLast().name, System.nanoTime());
        }
      } while (System.nanoTime() - began < NANOS_OF_A_TRIAL / 2);
      result = new double[] {(System.nanoTime() - began) / (double) calls, (double) calls};
    }
    return result;
  }

  private void add(double times, double forward, double reverse, boolean differentiated) {
    tallies.forEach(
        (name, tally) -> {
          double[] total = totals.computeIfAbsent(name, _ -> new double[4]);
          total[0] += times * forward * tally.nanos / 1e9;
          total[1] += times * reverse * tally.nanos / 1e9;
          total[differentiated ? 2 : 3] += times * tally.calls;
        });
  }

  /** Writes CmdStan's table. There is no tape, so its two stacks are empty. */
  void write(Path file) throws IOException {
    StringBuilder text =
        new StringBuilder(
            "name,thread_id,total_time,forward_time,reverse_time,chain_stack,no_chain_stack,autodiff_calls,no_autodiff_calls\n");
    totals.forEach(
        (name, it) ->
            text.append(
                String.format(
                    Locale.ROOT,
                    "%s,1,%.6g,%.6g,%.6g,0,0,%.0f,%.0f\n",
                    CsvText.cell(name),
                    it[0] + it[1],
                    it[0],
                    it[1],
                    it[2],
                    it[3])));
    Files.writeString(file, text);
  }
}
