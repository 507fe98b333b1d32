package org.alea.host.summary;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Variable;

/** Finds a model's parameters in the rows of a fit's CSV file. */
public final class ParameterColumns {
  /** One column of a variable: what follows its name, and its place in a row. */
  private record Cell(String suffix, int column) {}

  /** Makes a variable's value from a row. */
  private interface Part {
    DataValue of(double[] row);
  }

  private final Path file;
  private final Map<String, Part> parts = new LinkedHashMap<>();

  private final List<Integer> sources = new ArrayList<>();

  /** For the rows under this header. */
  public ParameterColumns(Model model, Path file, List<String> header) {
    this(model, file, header, Set.of());
  }

  /** The same where some variables have grown. {@link #select} gives their new elements as NaN. */
  public ParameterColumns(Model model, Path file, List<String> header, Set<String> grown) {
    this.file = file;
    Map<String, Integer> places = new HashMap<>();
    header.forEach(name -> places.put(name, places.size()));
    for (Variable variable : model.variables()) {
      if (variable.role() == Variable.Role.PARAMETER && variable.size() > 0) {
        List<Cell> cells = new ArrayList<>();
        for (String name : variable.columns()) {
          boolean mayLack = grown.contains(variable.name()) && !cells.isEmpty();
          Integer place = mayLack ? places.getOrDefault(name, -1) : places.get(name);
          if (place == null) {
            throw new InputException(
                "%s has no column '%s'; every parameter is needed, so fit without --keep"
                    .formatted(file, name));
          }
          sources.add(place);
          cells.add(new Cell(name.substring(variable.name().length()), place));
        }
        parts.put(variable.name(), part(cells));
      }
    }
  }

  /** The parameters' columns of a row. */
  public double[] select(double[] row) {
    double[] parameters = new double[sources.size()];
    Arrays.setAll(parameters, i -> sources.get(i) < 0 ? Double.NaN : row[sources.get(i)]);
    return parameters;
  }

  /** Sets a position to the draw in a row. */
  public void unconstrain(double[] row, Evaluator evaluator, double[] position) {
    if (evaluator.unconstrainColumns(select(row), position)) {
      return;
    }
    Map<String, DataValue> values = new LinkedHashMap<>();
    parts.forEach((name, part) -> values.put(name, part.of(row)));
    if (position.length > 0) {
      evaluator.unconstrain(Data.of(file.toString(), values), position);
    }
  }

  /** A tuple's slot has the indices of the arrays around it, and then its own. */
  private static Part part(List<Cell> cells) {
    if (!cells.getFirst().suffix.contains(":")) {
      return numbers(cells);
    }
    Map<Integer, List<Cell>> bySlot = new TreeMap<>();
    for (Cell cell : cells) {
      int slot = Integer.parseInt(cell.suffix.split(":", -1)[1].split("\\.", -1)[0]);
      bySlot
          .computeIfAbsent(slot, _ -> new ArrayList<>())
          .add(new Cell(cell.suffix.replaceFirst(":\\d+", ""), cell.column));
    }
    int[] dims = subscripts(cells.getLast().suffix.split(":", -1)[0]);
    List<Part> slots = bySlot.values().stream().map(ParameterColumns::part).toList();
    return row -> DataValue.tuple(slots.stream().map(slot -> slot.of(row)).toList(), dims);
  }

  private static Part numbers(List<Cell> cells) {
    int[] dims = subscripts(cells.getLast().suffix);
    int[] columns = new int[cells.size()];
    for (Cell cell : cells) {
      int[] at = subscripts(cell.suffix);
      int offset = 0;
      for (int i = 0; i < dims.length; i++) {
        offset = offset * dims[i] + at[i] - 1;
      }
      columns[offset] = cell.column;
    }
    return row -> DataValue.of(Arrays.stream(columns).mapToDouble(i -> row[i]).toArray(), dims);
  }

  private static int[] subscripts(String suffix) {
    return Arrays.stream(suffix.replace("real", "1").replace("imag", "2").split("\\.", -1))
        .skip(1)
        .mapToInt(Integer::parseInt)
        .toArray();
  }
}
