package org.alea.cmdstan;

import java.util.List;

/** Alea's advice in the names that cmdstanr and cmdstanpy give to the same arguments. */
public final class ClientWording {
  private static final List<List<String>> NAMES =
      List.of(
          List.of(",? or --until-ess \\d+| or --max-gradients| --resample on, or", ""),
          List.of("--target-accept", "adapt_delta"),
          List.of("--max-depth (\\d+)", "max_treedepth = $1"),
          List.of("--warmup", "iter_warmup"),
          List.of("--draws", "iter_sampling"),
          List.of("--step-size", "step_size"),
          List.of("--init", "init"),
          List.of("--max-iterations", "iter"),
          List.of("--family (\\w+)", "algorithm = \"$1\""),
          List.of("--algorithm pathfinder", "the method pathfinder()"),
          List.of("'alea sample'|--resample on", "the method sample()"),
          List.of("--algorithm tempering", "'alea sample --algorithm tempering'"));

  private ClientWording() {}

  /** One message. */
  public static String of(String message) {
    String text = message;
    for (List<String> pair : NAMES) {
      text = text.replaceAll(pair.getFirst(), pair.getLast());
    }
    return text;
  }
}
