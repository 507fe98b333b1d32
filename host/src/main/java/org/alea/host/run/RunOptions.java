package org.alea.host.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.host.model.ModelOptions;
import org.alea.work.Document;
import org.alea.work.Spelling;

/** The options that several methods share, and the check of all that a user gave. */
public final class RunOptions {
  /** Read by {@link Run#initialPoints}. */
  public static final Option<String> INIT =
      Option.text(
          "init", "2", "Radius of random starts, or a file of values (one per chain, with commas)");

  /** Read by {@link Run#columns}. */
  public static final Option<String> KEEP =
      Option.text("keep", "", "Variables to write and diagnose, with commas; all if not given");

  /** Read by {@link Run#inverseMetric}. */
  public static final Option<String> METRIC_FILE =
      Option.text(
          "metric-file", "", "An inverse metric to start from: a JSON file or a run folder");

  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

  private RunOptions() {}

  /** The options that a stored document holds, each as text. */
  public static Options stored(Document given) {
    Options options = Options.none();
    for (Map.Entry<String, Document> each : given.fields().entrySet()) {
      options = options.with(each.getKey(), each.getValue().text());
    }
    return options;
  }

  /** The option that chooses a method's algorithm. */
  public static Option<String> algorithm(String defaultName) {
    return Option.text(Method.ALGORITHM, defaultName, "The algorithm; 'alea plugins' lists them");
  }

  /** Every option that applies, by name. The host's own win over a plugin's of the same name. */
  public static Map<String, Option<?>> declared(List<Option<?>> own, List<Plugin> plugins) {
    List<Option<?>> all = new ArrayList<>(own);
    all.addAll(ModelOptions.ALL);
    for (Plugin plugin : plugins) {
      all.addAll(plugin.options());
    }
    Map<String, Option<?>> byName = new LinkedHashMap<>();
    for (Option<?> option : all) {
      byName.putIfAbsent(option.name(), option);
    }
    return byName;
  }

  /** Refuses an option that doesn't apply, and a value of the wrong type or out of range. */
  public static void check(Options options, List<Option<?>> own, List<Plugin> plugins) {
    Map<String, Option<?>> declared = declared(own, plugins);
    for (Map.Entry<String, String> given : options.given().entrySet()) {
      check(given.getKey(), given.getValue(), declared, plugins);
    }
  }

  /** The same for one value. */
  public static void check(
      String name, String value, Map<String, Option<?>> declared, List<Plugin> plugins) {
    Option<?> option = declared.get(name);
    if (option == null) {
      String owner = plugins.isEmpty() ? "" : " of '" + plugins.getFirst().name() + "'";
      throw new InputException(
          "'" + name + "' is not an option" + owner + Spelling.suggestion(name, declared.keySet()));
    }
    option.parse(value);
    if (name.equals(ModelOptions.SEED.name())) {
      ModelOptions.seed(Options.none().with(name, value));
    } else if (name.equals(INIT.name()) && isRadius(value)) {
      Option.real(name, 0, "").atLeast(0).parse(value);
    }
  }

  static boolean isRadius(String init) {
    return NUMBER.matcher(init).matches();
  }

  /** The files that an option's value names; none for an option that takes no file. */
  public static List<Path> files(String name, String value, Path base) {
    boolean init = name.equals(INIT.name()) && !isRadius(value);
    if (!init && !name.equals(METRIC_FILE.name())) {
      return List.of();
    }
    if (!init || !value.contains(",") || Files.exists(base.resolve(value))) {
      return List.of(base.resolve(value));
    }
    return ModelOptions.words(value).stream().map(base::resolve).toList();
  }

  /**
   * The same from the working directory, with a run folder's first metric in the folder's place.
   */
  public static List<Path> filesRead(String name, String value) {
    List<Path> read = new ArrayList<>();
    for (Path file : files(name, value, Path.of(""))) {
      read.add(Files.isDirectory(file) ? MetricFile.in(file, 1) : file);
    }
    return read;
  }

  /** The options, with the files that they name taken from a folder. */
  public static Options resolved(Options options, Path base) {
    Options resolved = options;
    for (Map.Entry<String, String> given : options.given().entrySet()) {
      List<String> names = new ArrayList<>();
      for (Path file : files(given.getKey(), given.getValue(), base)) {
        names.add(file.toString());
      }
      if (!names.isEmpty()) {
        resolved = resolved.with(given.getKey(), String.join(",", names));
      }
    }
    return resolved;
  }
}
