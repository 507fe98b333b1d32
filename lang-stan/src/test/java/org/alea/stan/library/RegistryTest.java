package org.alea.stan.library;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.alea.ad.define.FunctionLibrary;
import org.alea.ad.define.SolverLibrary;
import org.alea.api.Evaluator;
import org.alea.api.Hessian;
import org.alea.api.Model;
import org.alea.distributions.Law;
import org.alea.distributions.ReferenceTables;
import org.alea.stan.Stan;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every function has a value from outside, and a gradient that finite differences bear out. */
class RegistryTest {
  private static final int CALLS_A_PROGRAM = 25;
  private static final int[] SIZES = {3, 13};
  private static final double STEP = 1e-4;
  private static final Pattern NAME = Pattern.compile("(\\w+)\\(");

  /** A line of calls.txt, with CmdStan's value at each size. */
  record Recorded(String call, double[] values) {
    static Recorded parse(String line) {
      String[] cells = line.split(";", -1);
      return new Recorded(cells[0].split(" == ", -1)[0], ReferenceTables.numbers(cells[1]));
    }

    double value(int size) {
      return values[size == SIZES[0] ? 0 : values.length - 1];
    }
  }

  static List<Recorded> recorded() {
    return ReferenceTables.lines("calls.txt").stream().map(Recorded::parse).toList();
  }

  static Stream<Named<List<Recorded>>> groups() {
    return recorded().stream()
        .gather(Gatherers.windowFixed(CALLS_A_PROGRAM))
        .map(group -> Named.of("from " + group.getFirst().call(), group));
  }

  @Test
  void everyFunctionIsInATable() {
    Set<String> names = new TreeSet<>();
    for (FunctionLibrary library : FunctionLibrary.all(Stan.settings().registry())) {
      names.addAll(library.names());
      if (library instanceof SolverLibrary solvers) {
        names.addAll(solvers.solverNames());
      }
    }
    Stream.concat(recorded().stream().map(Recorded::call), Law.all().map(Law::expression))
        .flatMap(call -> NAME.matcher(call).results())
        .forEach(name -> names.remove(name.group(1)));
    DistributionTailsTest.rows().forEach(row -> names.remove(row.function()));
    // These are checked with the density that they stand for.
    names.removeIf(
        name -> name.matches(".*_lup[dm]f") && !names.contains(name.replace("_lup", "_lp")));
    assertEquals(Set.of(), names);
  }

  @ParameterizedTest
  @MethodSource("groups")
  void valuesAreCmdStansAndGradientsAreTheirSlopes(List<Recorded> group) {
    List<String> faults = new ArrayList<>();
    for (int size : SIZES) {
      compare(group, size, Calls.Known.NONE, "compiled", faults);
    }
    compare(group, SIZES[0], Calls.Known.NONE, "tape", faults);
    compare(group, SIZES[0], Calls.Known.FIRST, "compiled", faults);
    compare(group, SIZES[1], Calls.Known.SECOND, "compiled", faults);
    assertEquals("", String.join("\n", faults));
  }

  @ParameterizedTest
  @MethodSource("groups")
  void anUnnormalizedDensityHasTheSameGradient(List<Recorded> group) {
    List<String> whole =
        group.stream().map(Recorded::call).filter(c -> c.matches("\\w+_lp[dm]f\\(.*")).toList();
    List<String> dropped = whole.stream().map(c -> c.replaceFirst("_lp", "_lup")).toList();
    try (Evaluator a = Calls.load(whole, SIZES[0], Calls.Known.FIRST, "tape").open(true);
        Evaluator b = Calls.load(dropped, SIZES[0], Calls.Known.FIRST, "tape").open(true)) {
      for (int k = 0; k < whole.size(); k++) {
        double[] expected = gradient(a, Calls.position(k));
        double[] found = gradient(b, Calls.position(k));
        for (int i = 0; i < expected.length; i++) {
          assertEquals(expected[i], found[i], 1e-10 * (1 + Math.abs(expected[i])), whole.get(k));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("groups")
  void hessianProductsAreTheSlopesOfTheGradient(List<Recorded> group) {
    List<String> calls = group.stream().map(Recorded::call).toList();
    Model model = Calls.load(calls, SIZES[0], Calls.Known.NONE, "tape");
    double[] direction = {0, 0.3, -0.2, 0.5, 0.1, -0.15, 0.25, 0.2};
    List<String> faults = new ArrayList<>();
    try (Evaluator evaluator = model.open(true);
        var products = model.capability(Hessian.class).orElseThrow().openProducts(true)) {
      for (int k = 0; k < calls.size(); k++) {
        double[] product = new double[direction.length];
        double value =
            products.multiply(Calls.position(k), direction, new double[product.length], product);
        double[] above = Calls.position(k);
        double[] below = Calls.position(k);
        for (int i = 0; i < direction.length; i++) {
          above[i] += STEP * direction[i];
          below[i] -= STEP * direction[i];
        }
        above = gradient(evaluator, above);
        below = gradient(evaluator, below);
        for (int i = 1; i < direction.length && Double.isFinite(value); i++) {
          double slope = (above[i] - below[i]) / (2 * STEP);
          if (!(Math.abs(slope - product[i]) <= 1e-4 * (1 + Math.abs(value) + Math.abs(slope)))) {
            faults.add(calls.get(k) + ": " + product[i] + ", not " + slope);
            break;
          }
        }
      }
    }
    assertEquals("", String.join("\n", faults));
  }

  private static double[] gradient(Evaluator evaluator, double[] position) {
    double[] gradient = new double[position.length];
    evaluator.logDensityGradient(position, gradient);
    return gradient;
  }

  private static void compare(
      List<Recorded> group, int size, Calls.Known known, String engine, List<String> faults) {
    List<String> calls = group.stream().map(Recorded::call).toList();
    try (Evaluator evaluator = Calls.load(calls, size, known, engine).open(true)) {
      for (int k = 0; k < calls.size(); k++) {
        String where = "%s, N = %d, %s, %s known: ".formatted(calls.get(k), size, engine, known);
        double[] position = Calls.position(k);
        double[] gradient = new double[position.length];
        double value = evaluator.logDensityGradient(position, gradient);
        double expected = group.get(k).value(size);
        double scale = 1 + Math.abs(expected);
        if (value != expected && !(Math.abs(value - expected) <= 1e-8 * scale)) {
          faults.add(where + value + ", not " + expected);
          continue;
        }
        for (int i = 1; i < position.length; i++) {
          double slope = slope(evaluator, position, i);
          if (!(Math.abs(slope - gradient[i]) <= 1e-5 * (scale + Math.abs(slope)))) {
            faults.add(where + "slope " + i + " is " + gradient[i] + ", not " + slope);
          }
        }
      }
    }
  }

  /** The central difference of fourth order. */
  private static double slope(Evaluator evaluator, double[] position, int coordinate) {
    double sum = 0;
    for (int step : new int[] {-2, -1, 1, 2}) {
      double[] moved = position.clone();
      moved[coordinate] += step * STEP;
      double weight = Math.abs(step) == 1 ? 8 * step : -step / 2.0;
      sum += weight * evaluator.logDensityGradient(moved, new double[moved.length]);
    }
    return sum / (12 * STEP);
  }
}
