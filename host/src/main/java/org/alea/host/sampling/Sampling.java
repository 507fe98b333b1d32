package org.alea.host.sampling;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.alea.api.Adaptation;
import org.alea.api.EnsembleSampler;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Reparameterization;
import org.alea.diagnostics.ColumnSummary;
import org.alea.host.modes.ModeCoverage;
import org.alea.host.modes.ModeSearch;
import org.alea.host.run.Outcome;
import org.alea.host.run.Run;
import org.alea.host.summary.ChainCsv;
import org.alea.host.summary.DrawStore;
import org.alea.host.summary.Extras;
import org.alea.host.summary.PrintedSummary;
import org.alea.host.summary.StoredSummary;
import org.alea.host.summary.Summary;
import org.alea.work.Failure;
import org.alea.work.Workers;
import org.jspecify.annotations.Nullable;

/** All the chains of one run. One that fails leaves the others to finish. */
final class Sampling implements AutoCloseable {

  private static final int FEWEST_TO_LOCATE = 20;

  private final Run run;
  private final ChainPlan plan;
  private final int chains;
  private final int wantedEss;
  private final Map<Integer, ChainRunner> runners = new ConcurrentSkipListMap<>();
  private final Map<Integer, Throwable> failures = new ConcurrentSkipListMap<>();
  private final List<String> warnings = new ArrayList<>();
  private @Nullable EnsembleRun together;
  private int draws;

  Sampling(Run run) {
    this.run = run;
    this.plan = ChainPlan.of(run);
    this.chains = run.options().get(SampleMethod.CHAINS);
    this.wantedEss = run.options().get(SampleMethod.UNTIL_ESS);
    this.draws = run.options().get(SampleMethod.DRAWS);
    if (run.initialValueFiles() > 1 && run.initialValueFiles() != chains) {
      throw new InputException(
          "option 'init': expected one file, or one for each of the %d chains, found %d"
              .formatted(chains, run.initialValueFiles()));
    }
  }

  Outcome run() {
    Summary summary = round();
    boolean reached = true;
    if (wantedEss > 0) {
      int cap = run.options().get(SampleMethod.MAX_DRAWS);
      EssTarget target = target(summary);
      while (!target.isMet() && draws < cap) {
        draws = target.nextDraws(draws, cap);
        run.console().note(standing(target) + "; going on to " + draws + " draws a chain");
        summary = round();
        target = target(summary);
      }
      reached = target.isMet();
      if (!reached) {
        warnings.add(
            "The ESS of %d was not reached in %d draws a chain: %s. Raise --max-draws, or reparameterize."
                .formatted(wantedEss, draws, standing(target)));
      }
      finishAll();
    }
    return outcome(summary, reached);
  }

  /** Takes every chain to {@link #draws}, and summarizes them. */
  private Summary round() {
    int first = run.options().get(SampleMethod.FIRST_CHAIN);
    if (plan.sampler() instanceof EnsembleSampler sampler) {
      Workers.run(1, 1, _ -> advanceTogether(sampler), this::showProgress);
    } else {
      Workers.run(chains, run.threads(), index -> advance(first + index), this::showProgress);
    }
    run.console().progressEnded();
    if (!failures.isEmpty()) {
      finishAll();
      throw failure();
    }
    List<DrawStore> stores = new ArrayList<>();
    for (ChainRunner runner : runners.values()) {
      stores.add(runner.store());
    }
    int maxDepth = ChainCsv.count(plan.settings(), "max_depth", 0);
    Summary.Draws all = new Summary.Draws(plan.columns(), stores, plan.rows(draws), maxDepth);
    return new Summary(all, run.threads(), run.cancellation());
  }

  private void advanceTogether(EnsembleSampler sampler) {
    try {
      if (together == null) {
        together = new EnsembleRun(run, plan, sampler);
        together.open(draws, runners::put);
      }
      together.advance(draws);
      for (ChainRunner runner : wantedEss == 0 ? runners.values() : List.<ChainRunner>of()) {
        runner.finish(draws);
      }
    } catch (IOException e) {
      throw Failure.unwritable(run.folder(), e);
    }
  }

  private void advance(int id) {
    try {
      run.cancellation().check();
      ChainRunner runner = runners.get(id);
      if (runner == null) {
        runner = ChainRunner.open(run, plan, id, draws);
        runners.put(id, runner);
      }
      runner.advance(draws);
      if (wantedEss == 0) {
        runner.finish(draws);
      }
    } catch (IOException e) {
      failures.put(id, Failure.unwritable(ChainFile.in(run.folder(), id), e));
    } catch (RuntimeException | Error e) {
      failures.put(id, e);
    }
  }

  /** Under {@code --until-ess} no file is complete until the last round is known to be the last. */
  private void finishAll() {
    run.cancellation().check();
    for (Map.Entry<Integer, ChainRunner> entry : runners.entrySet()) {
      ChainRunner runner = entry.getValue();
      if (wantedEss > 0 && !failures.containsKey(entry.getKey())) {
        try {
          runner.finish(Math.toIntExact(runner.iterationsDone() - plan.warmup()));
        } catch (IOException e) {
          throw Failure.unwritable(ChainFile.in(run.folder(), entry.getKey()), e);
        }
      }
    }
  }

  private void showProgress() {
    long done = 0;
    boolean warming = false;
    for (ChainRunner runner : runners.values()) {
      done += runner.iterationsDone();
      warming |= runner.iterationsDone() < plan.warmup();
    }
    long total = chains * ((long) plan.warmup() + draws);
    run.console().progress(warming ? "warm-up" : "sampling", Math.min(done, total), total);
  }

  private RuntimeException failure() {
    Throwable first = failures.values().iterator().next();
    if (failures.size() == chains) {
      return Failure.unchecked(first);
    }
    List<String> ids = failures.keySet().stream().map(String::valueOf).toList();
    String which = (ids.size() == 1 ? "chain " : "chains ") + String.join(", ", ids);
    return Failure.within(which + " failed; the others' draws are in " + run.folder(), first);
  }

  /** The kept parameters count, or every kept column if none is a parameter. */
  private EssTarget target(Summary summary) {
    List<ColumnSummary> columns = summary.columns();
    int parameters = run.columns().parameters();
    return EssTarget.of(
        wantedEss, columns.subList(1, parameters > 0 ? 1 + parameters : columns.size()));
  }

  private static String standing(EssTarget target) {
    return String.format(
        Locale.ROOT, "smallest ESS %.0f, largest R-hat %.3f", target.leastEss(), target.mostRHat());
  }

  private Outcome outcome(Summary summary, boolean reached) {
    handOver();
    List<String> places =
        summary.reliable() || plan.rows(draws) < FEWEST_TO_LOCATE
            ? List.of()
            : new TroubleSpots(run, summary).find(this::rejection);
    Extras extras =
        new Extras()
            .addMeanOf(runners.values().stream().map(it -> it.chain().findings()).toList())
            .diagnose(summary.draws(), true, run.registry(), run.options());
    List<String> doubts =
        Stream.concat(doubtOfModes(summary).stream(), extras.doubts().stream()).toList();
    warnings.addAll(doubts);
    warnings.addAll(summary.warnings());
    warnings.addAll(places);
    warnOfFailedOutputs();
    Map<String, Object> diagnostics = summary.diagnostics();
    diagnostics.put("iterations", draws);
    diagnostics.put(StoredSummary.DOUBTS, doubts);
    diagnostics.put(StoredSummary.PLACES, places);
    extras.addTo(diagnostics);
    String text = PrintedSummary.of(summary, run, true) + extras.text();
    long learned =
        runners.values().stream()
            .filter(it -> it.chain() instanceof ReparameterizedChain own && own.isReparameterized())
            .count();
    if (learned > 0) {
      String what = run.model().capability(Reparameterization.class).orElseThrow().description();
      what += learned < chains ? ", in %d of %d chains".formatted(learned, chains) : "";
      diagnostics.put(StoredSummary.REPARAMETERIZED, what);
      run.console().note("Reparameterized " + what);
    }
    List<String> dropped = run.columns().droppedParameters();
    if (!dropped.isEmpty()) {
      diagnostics.put("not_diagnosed", dropped);
      text += "\nNot kept, and so not diagnosed: " + String.join(", ", dropped) + "\n";
    }
    boolean reliable = reached && doubts.isEmpty() && summary.reliable();
    return new Outcome(text, reliable, Collections.unmodifiableList(warnings), diagnostics);
  }

  private Optional<String> rejection() {
    return runners.values().stream().flatMap(runner -> runner.rejection().stream()).findFirst();
  }

  private Optional<String> doubtOfModes(Summary summary) {
    try (Evaluator evaluator = run.open(true)) {
      ModeSearch search = new ModeSearch(run, evaluator);
      List<double[]> ends = new ArrayList<>();
      for (ChainRunner runner : runners.values()) {
        search.addAll(runner.modes());
        ends.add(runner.chain().position());
      }
      return new ModeCoverage(run, evaluator, summary.draws())
          .doubt(search, ends, ChainStart.budget(plan), summary.reliable());
    }
  }

  private void handOver() {
    List<double[]> points = new ArrayList<>();
    double warmupSeconds = 0;
    double samplingSeconds = 0;
    double checkpointSeconds = 0;
    for (ChainRunner runner : runners.values()) {
      points.add(runner.chain().position());
      warmupSeconds += runner.warmupSeconds();
      samplingSeconds += runner.samplingSeconds();
      checkpointSeconds += runner.checkpointSeconds();
    }
    run.setSeconds("warmup", warmupSeconds);
    run.setSeconds("sampling", samplingSeconds);
    run.setSeconds("checkpoints", checkpointSeconds);
    ChainRunner first = runners.values().iterator().next();
    run.handOver(points, first.chain().adaptation().map(Adaptation::inverseMetric));
  }

  private void warnOfFailedOutputs() {
    long count = 0;
    String reason = "";
    for (ChainRunner runner : runners.values()) {
      count += runner.failedOutputs();
      reason = reason.isEmpty() ? runner.outputFailure() : reason;
    }
    if (count > 0) {
      warnings.add(
          "The generated quantities failed in %d draws, where they are NaN%s"
              .formatted(count, reason.isEmpty() ? "." : ": " + reason));
    }
  }

  @Override
  public void close() {
    RuntimeException failed = null;
    for (Map.Entry<Integer, ChainRunner> entry : runners.entrySet()) {
      try {
        entry.getValue().close();
      } catch (IOException e) {
        failed = Failure.unwritable(ChainFile.in(run.folder(), entry.getKey()), e);
      }
    }
    if (failed != null) {
      throw failed;
    }
  }
}
