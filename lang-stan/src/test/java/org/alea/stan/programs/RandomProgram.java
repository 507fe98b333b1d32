package org.alea.stan.programs;

import static org.alea.stan.programs.RandomSteps.RESULT;
import static org.alea.stan.programs.RandomSteps.TARGET;
import static org.alea.stan.programs.Term.Kind.INT;
import static org.alea.stan.programs.Term.Kind.INTS;
import static org.alea.stan.programs.Term.Kind.MATRIX;
import static org.alea.stan.programs.Term.Kind.REAL;
import static org.alea.stan.programs.Term.Kind.VECTOR;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.alea.stan.programs.RandomSteps.Flow;
import org.alea.stan.programs.RandomSteps.Step;
import org.alea.stan.programs.RandomTerms.Callee;
import org.alea.stan.programs.RandomTerms.Name;
import org.alea.stan.programs.Term.Kind;

/** A generated Stan program, and its log density by an interpreter that copies every value. */
final class RandomProgram {
  static final int DIMENSION = 4;

  private static final String PROGRAM =
      """
      functions {
      %s}
      transformed data {
        array[3] int k = {3, 1, 3};
        matrix[3, 3] d = [[0.5, -1, 0.25], [1.5, 0.75, -0.5], [-0.25, 1, 2]];
      }
      parameters {
        real s;
        vector[3] p;
      }
      model %s
      """;

  private final Random random;
  private final RandomTerms terms;
  private final StringBuilder functions = new StringBuilder();
  private final Step model;

  RandomProgram(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    terms = new RandomTerms(random);
    for (int i = random.nextInt(4); i > 0; i--) {
      function("f" + i);
    }
    terms.scope.clear();
    terms.scope.add(new Name("k", INTS, false));
    terms.scope.add(new Name("d", MATRIX, false));
    terms.scope.add(new Name("s", REAL, false));
    terms.scope.add(new Name("p", VECTOR, false));
    List<Step> steps = new RandomSteps(random, terms, this::increment).sequence(10, 3);
    for (int i = 0; i < 8; i++) {
      steps.add(increment());
    }
    model = RandomSteps.joined(steps);
  }

  String text() {
    return PROGRAM.formatted(functions, model.text());
  }

  double logDensity(double[] position) {
    Map<String, double[]> variables = new HashMap<>();
    RandomSteps.set(variables, "k", 3, 1, 3);
    RandomSteps.set(variables, "d", 0.5, -1, 0.25, 1.5, 0.75, -0.5, -0.25, 1, 2);
    RandomSteps.set(variables, "s", position[0]);
    RandomSteps.set(variables, "p", Arrays.copyOfRange(position, 1, DIMENSION));
    RandomSteps.set(variables, TARGET, 0);
    model.effect().apply(variables);
    return variables.get(TARGET)[0];
  }

  private Step increment() {
    Term term = terms.of(terms.pick(List.of(REAL, REAL, VECTOR, MATRIX)));
    return new Step(
        "target += sin(" + term + ");",
        variables -> {
          double sum = Arrays.stream(term.value(variables)).map(Math::sin).sum();
          return RandomSteps.set(variables, TARGET, variables.get(TARGET)[0] + sum);
        });
  }

  /** Defines a function of a depth and three values. Half of them begin by calling themselves. */
  private void function(String name) {
    Kind result = terms.pick(List.of(Kind.values()));
    Kind last = terms.pick(List.of(Kind.values()));
    terms.scope.clear();
    terms.scope.add(new Name("n", INT, false));
    terms.scope.add(new Name("a", result, false));
    terms.scope.add(new Name("b", VECTOR, false));
    terms.scope.add(new Name("c", last, false));
    List<Step> steps = new ArrayList<>();
    RandomTerms.Rule rule =
        x -> {
          var variables = new HashMap<>(Map.of("n", x[0], "a", x[1], "b", x[2], "c", x[3]));
          RandomSteps.joined(steps).effect().apply(variables);
          return variables.get(RESULT);
        };
    if (random.nextBoolean()) {
      List<Kind> values = List.of(result, VECTOR, last);
      steps.add(recursion(name, result, values, rule));
    }
    steps.addAll(new RandomSteps(random, terms, () -> exit(terms.of(result))).sequence(4, 2));
    steps.add(exit(terms.of(result)));
    functions.append(
        "%s %s(int n, %1$s a, vector b, %s c) %s\n"
            .formatted(result.unsized, name, last.unsized, RandomSteps.joined(steps).text()));
    Callee callee =
        new Callee(name + "(%s, %s, %s, %s)", result, List.of(INT, result, VECTOR, last), rule);
    terms.callees.addAll(List.of(callee, callee, callee));
  }

  private Step recursion(String name, Kind result, List<Kind> kinds, RandomTerms.Rule rule) {
    Term a = terms.of(kinds.get(0));
    Term b = terms.of(kinds.get(1));
    Term c = terms.of(kinds.get(2));
    terms.scope.add(new Name("r", result, true));
    return new Step(
        "%s r = n > 1 ? %s(n - 1, %s, %s, %s) : a;".formatted(result.sized, name, a, b, c),
        v -> {
          double[] depth = {v.get("n")[0] - 1};
          double[][] arguments = {depth, a.value(v), b.value(v), c.value(v)};
          return RandomSteps.set(v, "r", depth[0] > 0 ? rule.apply(arguments) : v.get("a"));
        });
  }

  private static Step exit(Term value) {
    return new Step(
        "return " + value + ";",
        variables -> {
          variables.put(RESULT, value.value(variables));
          return Flow.RETURN;
        });
  }
}
