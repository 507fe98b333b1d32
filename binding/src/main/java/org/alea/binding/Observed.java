package org.alea.binding;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Model;
import org.alea.api.Variable;
import org.alea.work.Document;

/**
 * The data that a model replicates, as {@code y_rep} does {@code y}. A run folder keeps it, so that
 * its report needs nothing else.
 *
 * @param byReplicate for each replicating variable, the data's numbers in the order of its columns
 */
public record Observed(Map<String, double[]> byReplicate) {
  /** No data. */
  public static final Observed NONE = new Observed(Map.of());

  private static final String FILE = "observed.json";
  private static final int FORMAT = 1;

  /** What the generated quantities of a model replicate. */
  public static Observed of(Model model, Data data) {
    Map<String, double[]> found = new LinkedHashMap<>();
    for (Variable variable : model.variables()) {
      if (variable.role() == Variable.Role.GENERATED && isReplicate(variable.name())) {
        data.find(original(variable.name()))
            .filter(
                value ->
                    value.size() == variable.size()
                        && value.size() > 0
                        && value.problem().isEmpty())
            .ifPresent(value -> found.put(variable.name(), firstIndexFastest(value)));
      }
    }
    return new Observed(found);
  }

  /** Whether a name is like {@code y_rep} or {@code yrep}. */
  public static boolean isReplicate(String name) {
    return name.endsWith("rep");
  }

  /** The name of what a replicate copies. */
  public static String original(String replicate) {
    return replicate.substring(0, replicate.length() - (replicate.endsWith("_rep") ? 4 : 3));
  }

  private static double[] firstIndexFastest(DataValue value) {
    int[] dims = value.dims();
    double[] numbers = value.reals();
    if (dims.length < 2) {
      return numbers;
    }
    double[] columns = new double[numbers.length];
    for (int column = 0; column < columns.length; column++) {
      int offset = 0;
      int rest = column;
      for (int dim : dims) {
        offset = offset * dim + rest % dim;
        rest /= dim;
      }
      columns[column] = numbers[offset];
    }
    return columns;
  }

  /** Stores the data of those replicates whose columns were written. */
  public void write(Path folder, List<String> columns) {
    Map<String, double[]> kept = new LinkedHashMap<>(byReplicate);
    kept.keySet()
        .removeIf(
            name -> columns.stream().noneMatch(c -> c.equals(name) || c.startsWith(name + ".")));
    if (!kept.isEmpty()) {
      Document.write(
          folder.resolve(FILE), new TreeMap<>(Map.of("format", FORMAT, "observed", kept)));
    }
  }

  /** What a run folder has stored. */
  public static Observed read(Path folder) {
    Map<String, double[]> found = new LinkedHashMap<>();
    if (Files.exists(folder.resolve(FILE))) {
      Document stored = Document.read(folder.resolve(FILE)).ofFormat(FORMAT);
      stored.get("observed").fields().forEach((name, values) -> found.put(name, values.numbers()));
    }
    return new Observed(found);
  }
}
