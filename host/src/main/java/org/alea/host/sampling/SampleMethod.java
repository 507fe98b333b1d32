package org.alea.host.sampling;

import java.util.ArrayList;
import java.util.List;
import org.alea.api.Diagnostic;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.Sampler;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Manifest;
import org.alea.host.run.Method;
import org.alea.host.run.Outcome;
import org.alea.host.run.Run;
import org.alea.host.run.RunOptions;
import org.alea.work.Document;

/** Markov chain Monte Carlo. */
public final class SampleMethod implements Method {
  static final Option<String> SAMPLER = RunOptions.algorithm("nuts");
  static final Option<Integer> CHAINS =
      Option.integer("chains", 4, "Number of chains").atLeast(1).atMost(1000);
  static final Option<Integer> FIRST_CHAIN =
      Option.integer("first-chain", 1, "Number of the first chain, for runs that share a seed")
          .atLeast(0)
          .atMost(1_000_000_000);
  static final Option<Integer> WARMUP =
      Option.integer("warmup", 1000, "Warm-up iterations of each chain").atLeast(0);
  static final Option<Integer> DRAWS =
      Option.integer("draws", 1000, "Iterations of each chain after warm-up").atLeast(0);
  static final Option<Integer> THIN =
      Option.integer("thin", 1, "Write one iteration in this many").atLeast(1);
  static final Option<Boolean> SAVE_WARMUP = Option.flag("save-warmup", "Write warm-up too");
  static final Option<Integer> UNTIL_ESS =
      Option.integer("until-ess", 0, "Go on until each parameter has this ESS and R-hat under 1.01")
          .atLeast(0);
  static final Option<Integer> MAX_DRAWS =
      Option.integer("max-draws", 100_000, "Where --until-ess gives up, for each chain").atLeast(1);

  static final Option<Integer> CHECKPOINT_EVERY =
      Option.integer("checkpoint-every", 0, "Iterations between checkpoints; 0 goes by the time")
          .atLeast(0);

  /** Made by the service loader. */
  public SampleMethod() {}

  @Override
  public String name() {
    return "sample";
  }

  @Override
  public String description() {
    return "Draw from the posterior by Markov chain Monte Carlo";
  }

  @Override
  public Class<? extends Plugin> algorithms() {
    return Sampler.class;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(
        SAMPLER,
        CHAINS,
        FIRST_CHAIN,
        WARMUP,
        DRAWS,
        THIN,
        SAVE_WARMUP,
        UNTIL_ESS,
        MAX_DRAWS,
        CHECKPOINT_EVERY,
        RunOptions.INIT,
        RunOptions.METRIC_FILE,
        RunOptions.KEEP,
        ModelOptions.PRIOR_ONLY);
  }

  @Override
  public List<Plugin> chosen(Registry registry, Options options) {
    String name = options.get(SAMPLER);
    List<Plugin> chosen = new ArrayList<>();
    if (!name.equals(FixedParameters.NAME)) {
      Sampler sampler = registry.require(Sampler.class, name);
      chosen.add(sampler);
      chosen.addAll(sampler.parts(registry, options));
    }
    chosen.addAll(registry.all(Diagnostic.class));
    return chosen;
  }

  @Override
  public List<Plugin> candidates(Registry registry) {
    List<Plugin> candidates = new ArrayList<>(registry.all(Sampler.class));
    candidates.addAll(registry.all(Diagnostic.class));
    return candidates;
  }

  @Override
  public List<String> figures() {
    return List.of(
        "divergences",
        "max_depth_hits",
        "min_ess_bulk",
        "min_ess_tail",
        "max_r_hat",
        "draws_per_chain");
  }

  @Override
  public int evaluators(Options options) {
    return options.get(CHAINS);
  }

  @Override
  public Outcome run(Run run) {
    try (Sampling sampling = new Sampling(run)) {
      return sampling.run();
    }
  }

  /** Whether a run's options ask for other draws than some that it began with. */
  public static boolean isExtension(Options now, Options first) {
    return !now.get(UNTIL_ESS).equals(first.get(UNTIL_ESS))
        || (now.get(UNTIL_ESS) == 0 && !now.get(DRAWS).equals(first.get(DRAWS)))
        || !now.get(MAX_DRAWS).equals(first.get(MAX_DRAWS));
  }

  /** A run's options once these changes extend it. It never loses draws that it has. */
  public static Options extended(Options options, Options changes, Document manifest) {
    int draws = options.get(DRAWS);
    if (Manifest.isFinished(manifest)) {
      draws = (int) manifest.get("diagnostics").get("iterations").number();
    } else if (options.get(UNTIL_ESS) > 0 && (changes.has(DRAWS) || changes.has(UNTIL_ESS))) {
      throw new InputException("finish this run as it was asked for, and then extend it");
    }
    if (changes.has(DRAWS) && changes.get(DRAWS) < draws) {
      throw new InputException(
          "option 'draws': expected at least the run's %d, found %d"
              .formatted(draws, changes.get(DRAWS)));
    }
    Options extended = options.with(DRAWS.name(), draws);
    return changes.has(DRAWS) ? extended.with(UNTIL_ESS.name(), 0) : extended;
  }
}
