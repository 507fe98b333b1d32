package org.alea.host.model;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.alea.api.CompileSettings;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Registry;
import org.alea.api.Views;
import org.alea.binding.DataOptions;

/** The options of every command that takes a model. */
public final class ModelOptions {
  /** Text, as seeds go past 32 bits. */
  public static final Option<String> SEED =
      Option.text("seed", "", "Seed of all random numbers; drawn and recorded if not given");

  /** Never changes a result. */
  public static final Option<Integer> THREADS =
      Option.integer("threads", Runtime.getRuntime().availableProcessors(), "Threads to use")
          .atLeast(1);

  /** The gradient engine's name. */
  public static final Option<String> GRADIENT =
      Option.text("gradient", "compiled", "Differentiation plugin; 'tape' is the reference");

  static final Option<String> DISABLE =
      Option.text("disable", "", "Compiler passes to leave out, such as 'aggregate', with commas");

  static final Option<String> SIMD =
      Option.choice("simd", List.of("auto", "on", "off"), "Vector kernels; 'auto' once warm");

  /** For the methods that fit. */
  public static final Option<Boolean> PRIOR_ONLY =
      Option.flag("prior-only", "Leave the observations out");

  /** Those of every command. */
  public static final List<Option<?>> ALL =
      List.of(
          DataOptions.SET, DataOptions.BIND, SEED, THREADS, GRADIENT, DISABLE, SIMD, Views.ROLES);

  private ModelOptions() {}

  /** The options with a seed: the user's, or a new one that Stan's tools also accept. */
  public static Options seeded(Options options) {
    return options.has(SEED)
        ? options
        : options.with(SEED.name(), ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE));
  }

  /** The seed of options that have one. */
  public static long seed(Options options) {
    String text = options.get(SEED);
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException e) {
      throw new InputException(
          "option 'seed': expected a whole number of at most 64 bits, found '" + text + "'", e);
    }
  }

  /** The words of a list written with commas. */
  public static List<String> words(String list) {
    List<String> words = new ArrayList<>();
    for (String word : list.split(",", -1)) {
      if (!word.isBlank()) {
        words.add(word.strip());
      }
    }
    return words;
  }

  static CompileSettings settings(Options options, Registry registry, int evaluators) {
    Set<String> disabled = new LinkedHashSet<>(words(options.get(DISABLE)));
    return CompileSettings.of(new ConfiguredRegistry(registry, options))
        .withGradient(options.get(GRADIENT))
        .withDisabledPasses(disabled)
        .withSimd(CompileSettings.Simd.valueOf(options.get(SIMD).toUpperCase(Locale.ROOT)))
        .withThreads(Math.max(1, options.get(THREADS) / evaluators))
        .withSeed(seed(options))
        .withOptions(options);
  }
}
