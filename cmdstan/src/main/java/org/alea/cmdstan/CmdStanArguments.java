package org.alea.cmdstan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.InputException;
import org.alea.api.Option;

/**
 * A CmdStan command line. A key belongs to the nearest group before it that has such a key, so
 * {@code file=} and {@code iter=} depend on the words before them.
 */
public final class CmdStanArguments {
  private static final List<String> METHODS =
      List.of("sample", "optimize", "variational", "log_prob", "generate_quantities");

  private static final Map<String, String> KEYS =
      Map.ofEntries(
          Map.entry("", "id init num_threads"),
          Map.entry("data", "file"),
          Map.entry("random", "seed"),
          Map.entry("output", "file refresh sig_figs save_cmdstan_config"),
          Map.entry(
              "sample",
              "num_samples num_warmup save_warmup thin num_chains algorithm engine max_depth"
                  + " stepsize stepsize_jitter metric metric_file"),
          Map.entry(
              "sample.adapt",
              "engaged delta gamma kappa t0 init_buffer window term_buffer save_metric"),
          Map.entry(
              "optimize",
              "algorithm jacobian iter save_iterations history_size init_alpha tol_obj tol_rel_obj"
                  + " tol_grad tol_rel_grad tol_param"),
          Map.entry(
              "variational",
              "algorithm iter grad_samples elbo_samples eta tol_rel_obj eval_elbo output_samples"),
          Map.entry("variational.adapt", "engaged iter"),
          Map.entry("log_prob", "constrained_params unconstrained_params jacobian"),
          Map.entry("generate_quantities", "fitted_params"));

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
      if (List.of(KEYS.getOrDefault(candidate, "").split(" ", -1)).contains(key)) {
        group = candidate;
        if (values.put(group.isEmpty() ? key : group + "." + key, value) != null) {
          throw new InputException("the argument '" + key + "' is given twice");
        }
        return;
      }
    }
    throw unsupported(key);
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
