package org.alea.cmdstan;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.api.InputException;
import org.alea.api.Option;

/**
 * A CmdStan command line. A key belongs to the nearest group before it that has such a key, so
 * {@code file=} and {@code iter=} depend on the words before them.
 */
public final class CmdStanArguments {
  private static final List<String> METHODS =
      List.of(
          "sample",
          "optimize",
          "variational",
          "pathfinder",
          "laplace",
          "diagnose",
          "log_prob",
          "generate_quantities");

  private static final String CLIMB =
      " init_alpha=0.001 tol_obj=1e-12 tol_rel_obj=10000 tol_grad=1e-8 tol_rel_grad=1e7"
          + " tol_param=1e-8 history_size=5";

  /** Each group's keys, with CmdStan's defaults. */
  private static final Map<String, String> KEYS =
      Map.ofEntries(
          Map.entry("", "id=1 init=2 num_threads=1"),
          Map.entry("data", "file="),
          Map.entry("random", "seed="),
          Map.entry(
              "output",
              "file=output.csv diagnostic_file= profile_file=profile.csv sig_figs=-1"
                  + " save_cmdstan_config=false refresh=100"),
          Map.entry(
              "sample",
              "num_samples=1000 num_warmup=1000 save_warmup=false thin=1 num_chains=1 algorithm=hmc"
                  + " engine=nuts max_depth=10 stepsize=1 stepsize_jitter=0 metric=diag_e"
                  + " metric_file="),
          Map.entry(
              "sample.adapt",
              "engaged=true delta=0.8 gamma=0.05 kappa=0.75 t0=10 init_buffer=75 window=25"
                  + " term_buffer=50 save_metric=false"),
          Map.entry(
              "optimize", "algorithm=lbfgs jacobian=false iter=2000 save_iterations=false" + CLIMB),
          Map.entry(
              "variational",
              "algorithm=meanfield iter=10000 grad_samples=1 elbo_samples=100 eta=1"
                  + " tol_rel_obj=0.01 eval_elbo=100 output_samples=1000"),
          Map.entry("variational.adapt", "engaged=true iter=50"),
          Map.entry(
              "pathfinder",
              "num_psis_draws=1000 num_paths=4 save_single_paths=false psis_resample=true"
                  + " calculate_lp=true max_lbfgs_iters=1000 num_draws=1000 num_elbo_draws=25"
                  + CLIMB),
          Map.entry("laplace", "mode= jacobian=true draws=1000 calculate_lp=true"),
          Map.entry("diagnose", "test=gradient epsilon=1e-6 error=1e-6"),
          Map.entry("log_prob", "constrained_params= unconstrained_params= jacobian=true"),
          Map.entry("generate_quantities", "fitted_params= num_chains=1"));

  private final Map<String, String> values = new LinkedHashMap<>();
  private String method = "";
  private String group = "";

  /**
   * Reads the words.
   *
   * @throws InputException naming the first that is not supported
   */
  public CmdStanArguments(List<String> words) {
    for (String word : words) {
      int equals = word.indexOf('=');
      if (equals < 0) {
        enter(word);
      } else if (word.startsWith("method=")) {
        choose(word.substring(equals + 1));
      } else {
        set(word.substring(0, equals), word.substring(equals + 1));
      }
    }
    if (method.isEmpty()) {
      throw new InputException("expected a method: " + String.join(", ", METHODS) + ", or info");
    }
  }

  private void enter(String word) {
    if (METHODS.contains(word)) {
      choose(word);
    } else if (List.of("data", "random", "output").contains(word)) {
      group = word;
    } else if (KEYS.containsKey(method + "." + word)) {
      group = method + "." + word;
    } else {
      throw unsupported(word);
    }
  }

  private void choose(String name) {
    if (!METHODS.contains(name)) {
      throw new InputException(
          "the method '%s' is not supported; these are: %s"
              .formatted(name, String.join(", ", METHODS)));
    }
    if (!method.isEmpty()) {
      throw new InputException("expected one method, found '" + method + "' and '" + name + "'");
    }
    method = name;
    group = name;
  }

  private void set(String key, String value) {
    for (String candidate : List.of(group, method, "")) {
      if (defaults(candidate).containsKey(key)) {
        group = candidate;
        if (values.put(group.isEmpty() ? key : group + "." + key, value) != null) {
          throw new InputException("the argument '" + key + "' is given twice");
        }
        return;
      }
    }
    throw unsupported(key);
  }

  private static Map<String, String> defaults(String group) {
    Map<String, String> defaults = new LinkedHashMap<>();
    for (String entry : KEYS.getOrDefault(group, "").split(" ", -1)) {
      defaults.put(entry.split("=", -1)[0], entry.substring(entry.indexOf('=') + 1));
    }
    return defaults;
  }

  /** Every argument that applies, by its path, as given or else with CmdStan's default. */
  Map<String, String> all() {
    Map<String, String> all = new LinkedHashMap<>();
    for (String each : List.of(method, method + ".adapt", "", "data", "random", "output")) {
      if (KEYS.containsKey(each)) {
        defaults(each)
            .forEach((key, value) -> all.put(each.isEmpty() ? key : each + "." + key, value));
      }
    }
    all.replaceAll((path, value) -> text(path).orElse(value));
    return all;
  }

  /**
   * A value that names a file for each of several chains: a list with commas, or a name to which
   * each chain's number is added.
   */
  static List<Path> files(String path, String value, int firstChain, int chains) {
    if (chains == 1) {
      return List.of(Path.of(value));
    }
    List<Path> listed = Stream.of(value.split(",", -1)).map(Path::of).toList();
    if (listed.size() == 1) {
      return IntStream.range(0, chains)
          .mapToObj(i -> OutputFiles.beside(listed.getFirst(), "_" + (firstChain + i), ""))
          .toList();
    }
    if (listed.size() != chains) {
      throw new InputException(
          "%s: expected one file, or one for each of the %d chains, found %d"
              .formatted(path.replace('.', ' '), chains, listed.size()));
    }
    return listed;
  }

  private InputException unsupported(String word) {
    return new InputException(
        "the argument '%s' is not supported%s"
            .formatted(word, group.isEmpty() ? "" : " after '" + group.replace('.', ' ') + "'"));
  }

  /** The method's name. */
  public String method() {
    return method;
  }

  /**
   * The value at a path such as {@code sample.adapt.delta}. An empty one is none, as in CmdStan.
   */
  Optional<String> text(String path) {
    return Optional.ofNullable(values.get(path)).filter(value -> !value.isEmpty());
  }

  int count(String path, int least, int otherwise) {
    return parsed(path, Option.integer(key(path), 0, "").atLeast(least)).orElse(otherwise);
  }

  Optional<Double> positive(String path) {
    return parsed(path, Option.real(key(path), 0, "").above(0));
  }

  boolean flag(String path, boolean otherwise) {
    return parsed(path, Option.choice(key(path), List.of("0", "1", "false", "true"), ""))
        .map(word -> word.equals("1") || word.equals("true"))
        .orElse(otherwise);
  }

  /** One of the supported values, of which the first is the default. */
  String choice(String path, String... supported) {
    String value = text(path).orElse(supported[0]);
    if (!List.of(supported).contains(value)) {
      throw new InputException(
          "the argument '%s=%s' is not supported; it may be %s"
              .formatted(key(path), value, String.join(" or ", supported)));
    }
    return value;
  }

  <T> Optional<T> parsed(String path, Option<T> option) {
    return text(path).map(option::parse);
  }

  static String key(String path) {
    return path.substring(path.lastIndexOf('.') + 1);
  }
}
