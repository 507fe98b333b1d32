package org.alea.stan.programs;

import static org.alea.stan.programs.Term.Kind.INT;
import static org.alea.stan.programs.Term.Kind.INTS;
import static org.alea.stan.programs.Term.Kind.MATRIX;
import static org.alea.stan.programs.Term.Kind.PAIR;
import static org.alea.stan.programs.Term.Kind.REAL;
import static org.alea.stan.programs.Term.Kind.VECTOR;
import static org.alea.stan.programs.Term.Kind.VECTORS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.alea.stan.programs.Term.Kind;

/** Generates expressions over the variables in scope. None makes a value much larger. */
final class RandomTerms {
  /** A variable in scope. */
  record Name(String text, Kind kind, boolean writable) {
    Term term() {
      return new Term(text, variables -> variables.get(text));
    }
  }

  /** A user's function, whose call is written by a format with one hole for each argument. */
  record Callee(String format, Kind result, List<Kind> parameters, Rule rule) {}

  /** A value from those of the operands. */
  interface Rule extends Function<double[][], double[]> {}

  private interface Element {
    double at(double[][] x, int i);
  }

  final List<Name> scope = new ArrayList<>();
  final List<Callee> callees = new ArrayList<>();
  private final Random random;

  RandomTerms(Random random) {
    this.random = random;
    reals();
    integers();
    vectors();
    others();
  }

  private void reals() {
    form("(%s - %s) / 2", REAL, (x, _) -> (x[0][0] - x[1][0]) / 2, REAL, REAL);
    form("sin(%s) * %s", REAL, (x, _) -> Math.sin(x[0][0]) * x[1][0], REAL, REAL);
    form("%s * %s / 3", REAL, (x, _) -> x[0][0] * x[1][0] / 3, REAL, INT);
    form("%s[%s]", REAL, (x, _) -> x[0][at(x[1], 0)], VECTOR, INT);
    form("%s[%s, %s]", REAL, (x, _) -> x[0][3 * at(x[1], 0) + at(x[2], 0)], MATRIX, INT, INT);
    form("%s[%s][%s]", REAL, (x, _) -> x[0][3 * at(x[1], 0) + at(x[2], 0)], VECTORS, INT, INT);
    form("%s.1", REAL, (x, _) -> x[0][0], PAIR);
    form("sum(%s[%s:%s]) / 2", REAL, (x, _) -> slice(x) / 2, VECTOR, INT, INT);
    form(
        "sin(%s') * %s / 2",
        REAL, (x, _) -> sum(k -> Math.sin(x[0][k]) * x[1][k]) / 2, VECTOR, VECTOR);
  }

  private void integers() {
    form("4 - %s", INT, (x, _) -> 4 - x[0][0], INT);
    form("(%s + %s) %% 3 + 1", INT, (x, _) -> (x[0][0] + x[1][0]) % 3 + 1, INT, INT);
    form("%s[%s]", INT, (x, _) -> x[0][at(x[1], 0)], INTS, INT);
    form("{%s, %s, %s}", INTS, (x, i) -> x[i][0], INT, INT, INT);
    form("%s[%s]", INTS, (x, i) -> x[0][at(x[1], i)], INTS, INTS);
    form("reverse(%s)", INTS, (x, i) -> x[0][2 - i], INTS);
  }

  private void vectors() {
    form("[%s, %s, %s]'", VECTOR, (x, i) -> x[i][0], REAL, REAL, REAL);
    form("%s[%s]", VECTOR, (x, i) -> x[0][at(x[1], i)], VECTOR, INTS);
    form("%s[:, %s]", VECTOR, (x, i) -> x[0][3 * i + at(x[1], 0)], MATRIX, INT);
    form("%s[%s]'", VECTOR, (x, i) -> x[0][3 * at(x[1], 0) + i], MATRIX, INT);
    form("%s[%s]", VECTOR, (x, i) -> x[0][3 * at(x[1], 0) + i], VECTORS, INT);
    form("%s.2", VECTOR, (x, i) -> x[0][1 + i], PAIR);
    form("reverse(%s)", VECTOR, (x, i) -> x[0][2 - i], VECTOR);
    form("(%s - %s) / 2", VECTOR, (x, i) -> (x[0][i] - x[1][0]) / 2, VECTOR, REAL);
    form("cos(%s) .* %s", VECTOR, (x, i) -> Math.cos(x[0][i]) * x[1][i], VECTOR, VECTOR);
    form("rep_vector(%s, 3)", VECTOR, (x, _) -> x[0][0], REAL);
    form("append_row(%s[2:], %s)", VECTOR, (x, i) -> i < 2 ? x[0][i + 1] : x[1][0], VECTOR, REAL);
    form(
        "%s * sin(%s) / 2",
        VECTOR, (x, i) -> sum(k -> x[0][3 * i + k] * Math.sin(x[1][k])) / 2, MATRIX, VECTOR);
  }

  private void others() {
    form("%s'", MATRIX, (x, i) -> x[0][i % 3 * 3 + i / 3], MATRIX);
    form("%s * cos(%s')", MATRIX, (x, i) -> x[0][i / 3] * Math.cos(x[1][i % 3]), VECTOR, VECTOR);
    form("[%s', %s', %s']", MATRIX, (x, i) -> x[i / 3][i % 3], VECTOR, VECTOR, VECTOR);
    form(
        "%s[%s, %s]",
        MATRIX, (x, i) -> x[0][3 * at(x[1], i / 3) + at(x[2], i % 3)], MATRIX, INTS, INTS);
    form("{%s, %s, %s}", VECTORS, (x, i) -> x[i / 3][i % 3], VECTOR, VECTOR, VECTOR);
    form("%s[%s]", VECTORS, (x, i) -> x[0][3 * at(x[1], i / 3) + i % 3], VECTORS, INTS);
    form("rep_array(%s, 3)", VECTORS, (x, i) -> x[0][i % 3], VECTOR);
    form("(%s, %s)", PAIR, (x, i) -> i == 0 ? x[0][0] : x[1][i - 1], REAL, VECTOR);
  }

  private void form(String format, Kind result, Element element, Kind... operands) {
    Rule rule = x -> IntStream.range(0, result.count).mapToDouble(i -> element.at(x, i)).toArray();
    callees.add(new Callee("(" + format + ")", result, List.of(operands), rule));
  }

  static int at(double[] oneBased, int position) {
    return (int) oneBased[position] - 1;
  }

  private static double slice(double[][] x) {
    return sum(k -> k >= at(x[1], 0) && k <= at(x[2], 0) ? x[0][k] : 0);
  }

  private static double sum(IntToDoubleFunction term) {
    return IntStream.range(0, 3).mapToDouble(term).sum();
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  Term of(Kind kind) {
    return of(kind, random.nextInt(3));
  }

  private Term of(Kind kind, int depth) {
    List<Name> names = scope.stream().filter(name -> name.kind == kind).toList();
    if (depth <= 0 && kind.count == 1 && (names.isEmpty() || random.nextInt(4) == 0)) {
      int whole = 1 + random.nextInt(3);
      double number = kind == INT ? whole : whole * 0.375;
      return new Term(kind == INT ? "" + whole : "" + number, _ -> new double[] {number});
    }
    if (depth <= 0 && !names.isEmpty()) {
      return pick(names).term();
    }
    if (depth > 0 && random.nextInt(8) == 0) {
      Term condition = condition(depth - 1);
      Term then = of(kind, depth - 1);
      Term otherwise = of(kind, depth - 1);
      return new Term(
          "(%s ? %s : %s)".formatted(condition, then, otherwise),
          variables -> (holds(condition, variables) ? then : otherwise).value(variables));
    }
    // With no depth left, only smaller operands let the expression end.
    return call(
        pick(callees.stream().filter(c -> c.result == kind && (depth > 0 || shrinks(c))).toList()),
        depth - 1);
  }

  private static boolean shrinks(Callee callee) {
    return callee.parameters.stream().allMatch(kind -> kind.count < callee.result.count);
  }

  Term call(Callee callee, int depth) {
    Term[] operands = callee.parameters.stream().map(kind -> of(kind, depth)).toArray(Term[]::new);
    return new Term(
        callee.format.formatted((Object[]) operands),
        variables ->
            callee.rule.apply(
                Arrays.stream(operands).map(it -> it.value(variables)).toArray(double[][]::new)));
  }

  /** A condition. Reals are compared with an offset, so that rounding cannot decide a tie. */
  Term condition(int depth) {
    int choice = random.nextInt(depth > 0 ? 6 : 4);
    Term a = choice > 3 ? condition(depth - 1) : of(choice < 2 ? REAL : INT, depth);
    Term b = choice > 3 ? condition(depth - 1) : of(choice < 2 ? REAL : INT, depth);
    String format =
        List.of(
                "%s < %s + 0.0137",
                "!(%s < %s + 0.0137)", "%s == %s", "%s > %s", "%s && %s", "%s || %s")
            .get(choice);
    return new Term(
        "(" + format.formatted(a, b) + ")",
        variables -> {
          double x = a.value(variables)[0];
          double y = b.value(variables)[0];
          boolean[] truths = {x < y + 0.0137, x >= y + 0.0137, x == y, x > y, x * y > 0, x + y > 0};
          return new double[] {truths[choice] ? 1 : 0};
        });
  }

  static boolean holds(Term condition, Map<String, double[]> variables) {
    return condition.value(variables)[0] != 0;
  }
}
