package org.alea.stan.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.distributions.ReferenceTables;
import org.alea.stan.Stan;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Values and gradients far into the tails, against the table that distribution_table.py writes. */
class DistributionTailsTest {
  private static final double VALUE_TOLERANCE = 1e-10;

  /** For observed outcomes the densities keep the form that has sufficient statistics. */
  private static final double OBSERVED_TOLERANCE = 1e-9;

  private static final double SLOPE_TOLERANCE = 1e-7;

  /** Arguments may be off by this much, relatively, as after a few roundings. */
  private static final double ROUNDING = 1e-14;

  private static final double UNDERFLOW = 1e-290;

  /** The chain rule may square its factors, so a smaller slope may underflow. */
  private static final double LEAST_SLOPE = 1e-140;

  /** One call. An argument that is written without a point or an exponent is an int. */
  record Row(String function, List<String> arguments, double value, double[] slopes) {
    static Row parse(String line) {
      String[] cells = line.split(";", -1);
      List<String> arguments = List.of(cells[1].split(" ", -1));
      return new Row(
          cells[0], arguments, Double.parseDouble(cells[2]), ReferenceTables.numbers(cells[3]));
    }

    boolean isInteger(int argument) {
      return arguments.get(argument).matches("-?\\d+");
    }

    double[] select(boolean integers) {
      return IntStream.range(0, arguments.size())
          .filter(i -> isInteger(i) == integers)
          .mapToDouble(i -> Double.parseDouble(arguments.get(i)))
          .toArray();
    }

    /** How far the value moves for a relative change of 1 in each argument. */
    double sensitivity() {
      double[] reals = select(false);
      return IntStream.range(0, reals.length)
          .mapToDouble(i -> Math.abs(reals[i] * slopes[i]))
          .sum();
    }

    String call() {
      return function + arguments;
    }
  }

  static List<Row> rows() {
    return ReferenceTables.lines("distributions.txt").stream().map(Row::parse).toList();
  }

  static Stream<Named<List<Row>>> distributions() {
    return rows().stream()
        .collect(Collectors.groupingBy(row -> row.function().replaceAll("_[a-z]+$", "")))
        .entrySet()
        .stream()
        .map(entry -> Named.of(entry.getKey(), entry.getValue()));
  }

  @ParameterizedTest
  @MethodSource("distributions")
  void agreeWithHighPrecisionValues(List<Row> rows) {
    Set<String> faults = new TreeSet<>();
    compare(rows, "compiled", false, faults);
    compare(rows, "tape", false, faults);
    if (!rows.getFirst().isInteger(0)) {
      compare(rows, "compiled", true, faults);
    }
    assertEquals("", String.join("\n", faults));
  }

  private static void compare(
      List<Row> unsorted, String engine, boolean observed, Set<String> faults) {
    List<Row> rows = unsorted.stream().sorted(Comparator.comparing(Row::function)).toList();
    double[] position =
        rows.stream().flatMapToDouble(row -> Arrays.stream(row.select(false))).toArray();
    Model model =
        Stan.load(program(rows, observed), data(rows), Stan.settings().withGradient(engine));
    double[] gradient = new double[position.length];
    try (Evaluator evaluator = model.open(true)) {
      double total = evaluator.logDensityGradient(position, gradient);
      assertTrue(total > Double.NEGATIVE_INFINITY, () -> evaluator.rejection(position));
    }
    double[] outputs = Stan.outputs(model, position);
    for (int r = 0; r < rows.size(); r++) {
      Row row = rows.get(r);
      double value = outputs[position.length + r];
      double size =
          row.function().endsWith("cdf")
              ? Math.abs(row.value())
              : Math.max(1, Math.abs(row.value()));
      double slack = ROUNDING * row.sensitivity() + UNDERFLOW;
      if (!(Math.abs(value - row.value())
          <= (observed ? OBSERVED_TOLERANCE : VALUE_TOLERANCE) * size + slack)) {
        faults.add(row.call() + " is " + value + ", not " + row.value());
      }
      double[] reals = row.select(false);
      for (int i = observed ? 1 : 0; i < reals.length; i++) {
        double slope = gradient[r * reals.length + i];
        // A location of 0 is measured by the scale, which follows it.
        double unit = Math.abs(reals[i] == 0 ? reals[i + 1] : reals[i]);
        double allowed =
            SLOPE_TOLERANCE * Math.abs(row.slopes()[i]) + (ROUNDING * size + slack) / unit;
        if (!(Math.abs(slope - row.slopes()[i]) <= allowed + LEAST_SLOPE)) {
          faults.add(row.call() + " has slope " + i + " " + slope + ", not " + row.slopes()[i]);
        }
      }
    }
  }

  private static Data data(List<Row> rows) {
    int[] ints =
        rows.stream()
            .flatMapToDouble(row -> Arrays.stream(row.select(true)))
            .mapToInt(x -> (int) x)
            .toArray();
    double[] outcomes =
        rows.stream().mapToDouble(row -> Double.parseDouble(row.arguments().getFirst())).toArray();
    return Data.of("table", Map.of("n", DataValue.of(ints), "y", DataValue.of(outcomes)));
  }

  /** Every row has parameters of its own, so one gradient holds them all. */
  private static String program(List<Row> rows, boolean observed) {
    int reals = rows.getFirst().select(false).length;
    int ints = rows.getFirst().select(true).length;
    List<String> arguments = new ArrayList<>();
    for (int i = 0; i < ints + reals; i++) {
      String element =
          i < ints
              ? "n[(r - 1) * %d + %d]".formatted(ints, i + 1)
              : "x[r, %d]".formatted(i - ints + 1);
      arguments.add(i == 0 && observed ? "y[r]" : element);
    }
    String list = String.join(", ", arguments).replaceFirst("], ", "] | ");
    StringBuilder loops = new StringBuilder();
    for (int first = 0, end = 0; first < rows.size(); first = end) {
      String function = rows.get(first).function();
      while (end < rows.size() && rows.get(end).function().equals(function)) {
        end++;
      }
      loops.append("for (r in %d:%d) RESULT %s(%s);\n".formatted(first + 1, end, function, list));
    }
    return """
    data { array[%2$d] int n; vector[%1$d] y; }
    parameters { array[%1$d, %3$d] real x; }
    model { %4$s }
    generated quantities { vector[%1$d] value; %5$s }
    """
        .formatted(
            rows.size(),
            rows.size() * ints,
            reals,
            loops.toString().replace("RESULT", "target +="),
            loops.toString().replace("RESULT", "value[r] ="));
  }
}
