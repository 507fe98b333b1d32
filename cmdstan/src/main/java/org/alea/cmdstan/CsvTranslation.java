package org.alea.cmdstan;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns the lines of one of a run's CSV files, in order, into those that CmdStan would write. */
final class CsvTranslation {
  private final CmdStanArguments arguments;
  private final String method;
  private final Map<String, String> settings;
  private final boolean converged;
  private final Set<String> written = new HashSet<>();

  /** The rows so far; -1 before the header. */
  private long rows = -1;

  /** Takes the settings that the command line gives, by their keys alone. */
  CsvTranslation(CmdStanArguments arguments, Map<String, String> settings, boolean converged) {
    this.arguments = arguments;
    this.method = arguments.method();
    this.settings = settings;
    this.converged = converged;
  }

  /** Alea's file for these is a variational one, with other settings and a row for the mean. */
  private boolean isApproximation() {
    return method.equals("laplace") || method.equals("pathfinder");
  }

  List<String> translate(String line) {
    if (line.startsWith("#")) {
      return comment(line);
    }
    if (++rows > 0) {
      return isApproximation() && rows == 1 ? List.of() : List.of(row(line));
    }
    List<String> lines = new ArrayList<>();
    settings.forEach(
        (key, value) -> {
          if (!written.contains(key)) {
            lines.add(setting(key, value));
          }
        });
    lines.add(row(line));
    return lines;
  }

  private List<String> comment(String line) {
    if (rows >= 0 || (isApproximation() && written.contains("method"))) {
      return isApproximation() ? List.of() : List.of(line);
    }
    String key = line.substring(2).split(" = ", -1)[0];
    written.add(key);
    boolean asked =
        key.equals("model")
            || key.equals("method")
            || (key.equals("algorithm") && method.equals("optimize"))
            || (key.equals("metric") && arguments.text("sample.metric").isPresent());
    return List.of(asked ? setting(key, settings.getOrDefault(key, "")) : line);
  }

  private static String setting(String key, String value) {
    return "# " + key + " = " + value.replaceAll("\\R", " ");
  }

  private String row(String line) {
    if (method.equals("optimize")) {
      // CmdStan's codes for a small gradient and for the limit on iterations.
      return line.replaceFirst(
          "^[^,]*", rows == 0 ? "$0,converged__" : converged ? "$0,31" : "$0,40");
    }
    if (!isApproximation()) {
      return line;
    }
    String[] cells = line.split(",", 4);
    String rest = cells.length > 3 ? "," + cells[3] : "";
    String model = arguments.flag(method + ".calculate_lp", true) ? cells[1] : "nan";
    if (method.equals("laplace")) {
      return (rows == 0 ? "log_p__,log_q__" : model + "," + cells[2]) + rest;
    }
    return (rows == 0 ? "lp_approx__,lp__,path__" : cells[2] + "," + model + ",0") + rest;
  }
}
