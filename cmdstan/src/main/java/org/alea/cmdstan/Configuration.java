package org.alea.cmdstan;

import java.util.LinkedHashMap;
import java.util.Map;

/** The settings of one call, in the forms in which CmdStan reports them. */
final class Configuration {
  /** The keys that CmdStan's tree holds under the value of another. */
  private static final Map<String, String> NESTED =
      Map.of(
          "sample.engine", "algorithm.hmc.engine.value",
          "sample.max_depth", "algorithm.hmc.engine.nuts.max_depth",
          "sample.metric", "algorithm.hmc.metric.value",
          "sample.metric_file", "algorithm.hmc.metric_file",
          "sample.stepsize", "algorithm.hmc.stepsize",
          "sample.stepsize_jitter", "algorithm.hmc.stepsize_jitter");

  private final String method;
  private final String model;
  private final Map<String, String> values;

  Configuration(CmdStanArguments arguments, String model, long seed) {
    this.method = arguments.method();
    this.model = model;
    values = arguments.all();
    values.put("random.seed", Long.toString(seed));
  }

  /** For a CSV file, in which a key stands once, and no file is named that differs by chain. */
  Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("model", model);
    settings.put("method", method);
    values.forEach(
        (path, value) -> {
          // cmdstanpy takes the last line with the word in it for the metric's.
          if (!path.endsWith("file") && !path.endsWith("save_metric")) {
            settings.putIfAbsent(CmdStanArguments.key(path), value);
          }
        });
    return settings;
  }

  /** For the console. cmdstanr shows what follows the refresh and an empty line. */
  String echo() {
    StringBuilder text = new StringBuilder("method = " + method + "\n");
    values.forEach(
        (path, value) -> text.append("  " + CmdStanArguments.key(path) + " = " + value + "\n"));
    return text.toString();
  }

  /** What {@code save_cmdstan_config} writes. */
  Map<String, Object> tree() {
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("stan_major_version", "2");
    tree.put("stan_minor_version", "39");
    tree.put("stan_patch_version", "0");
    tree.put("model_name", model);
    put(tree, "method.value", method);
    values.forEach(
        (path, value) -> {
          String place = NESTED.containsKey(path) ? method + "." + NESTED.get(path) : path;
          place += path.endsWith(".algorithm") ? ".value" : "";
          put(tree, path.startsWith(method + ".") ? "method." + place : place, typed(path, value));
        });
    return tree;
  }

  private Object typed(String path, String value) {
    if (path.matches(".*\\.(save_\\w+|engaged|jacobian|psis_resample|calculate_lp)")) {
      return value.equals("1") || value.equals("true");
    } else if (path.equals("init")
        || path.endsWith("file")
        || !value.matches("-?\\d+(\\.\\d*)?([eE][-+]?\\d+)?")) {
      return value;
    }
    return value.matches("-?\\d{1,18}") ? (Object) Long.valueOf(value) : Double.valueOf(value);
  }

  @SuppressWarnings("unchecked") // Every branch is made here.
  private static void put(Map<String, Object> tree, String path, Object value) {
    int dot = path.indexOf('.');
    if (dot < 0) {
      tree.put(path, value);
    } else {
      Object branch =
          tree.computeIfAbsent(path.substring(0, dot), _ -> new LinkedHashMap<String, Object>());
      put((Map<String, Object>) branch, path.substring(dot + 1), value);
    }
  }
}
