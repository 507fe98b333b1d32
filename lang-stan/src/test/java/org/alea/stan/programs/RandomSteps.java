package org.alea.stan.programs;

import static org.alea.stan.programs.RandomTerms.at;
import static org.alea.stan.programs.RandomTerms.holds;
import static org.alea.stan.programs.Term.Kind.INT;
import static org.alea.stan.programs.Term.Kind.INTS;
import static org.alea.stan.programs.Term.Kind.MATRIX;
import static org.alea.stan.programs.Term.Kind.REAL;
import static org.alea.stan.programs.Term.Kind.VECTOR;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.stan.programs.RandomTerms.Name;
import org.alea.stan.programs.Term.Kind;

/** Generates the statements of one function or block: aliasing assignments, loops and jumps. */
final class RandomSteps {
  /** Where the variables keep the target, and a function's result. */
  static final String TARGET = "target";

  static final String RESULT = "return";

  /** How a statement ends. */
  enum Flow {
    NEXT,
    BREAK,
    CONTINUE,
    RETURN
  }

  /** A statement: its Stan text, and what it does to the variables. */
  record Step(String text, Function<Map<String, double[]>, Flow> effect) {}

  /** A part of a variable: how it is written, and the positions that it names. */
  private record Place(
      String suffix, Kind kind, Function<Map<String, double[]>, int[]> positions) {}

  private final Random random;
  private final RandomTerms terms;
  private final Supplier<Step> exit;
  private int names;
  private int loops;

  /** The statements that {@code exit} makes are how the others become visible. */
  RandomSteps(Random random, RandomTerms terms, Supplier<Step> exit) {
    this.random = random;
    this.terms = terms;
    this.exit = exit;
  }

  /** Statements, whose variables stay in scope. */
  List<Step> sequence(int count, int depth) {
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      steps.add(step(depth));
    }
    return steps;
  }

  static Step joined(List<Step> steps) {
    return new Step(
        steps.stream().map(Step::text).collect(Collectors.joining("\n", "{\n", "\n}")),
        variables -> {
          Flow flow = Flow.NEXT;
          for (int i = 0; i < steps.size() && flow == Flow.NEXT; i++) {
            flow = steps.get(i).effect.apply(variables);
          }
          return flow;
        });
  }

  private Step block(int depth) {
    int outer = terms.scope.size();
    List<Step> steps = sequence(1 + random.nextInt(3), depth);
    terms.scope.subList(outer, terms.scope.size()).clear();
    return joined(steps);
  }

  private Step step(int depth) {
    List<Name> writable = terms.scope.stream().filter(Name::writable).toList();
    return switch (writable.size() < 2 ? 0 : random.nextInt(depth > 0 ? 13 : 8)) {
      case 0, 1 -> declaration();
      case 2, 3, 4, 5 -> assignment(terms.pick(writable));
      case 6 -> unpacking(writable);
      case 7 -> branch(jump(), new Step(";", _ -> Flow.NEXT));
      case 8 -> branch(block(depth - 1), block(depth - 1));
      case 9 -> exit.get();
      default -> loop(depth - 1);
    };
  }

  private Step declaration() {
    Kind kind = terms.pick(List.of(Kind.values()));
    Name name = new Name("v" + names++, kind, true);
    Term value = terms.of(kind);
    terms.scope.add(name);
    String format = random.nextBoolean() ? "%s %s = %s;" : "%s %s; %2$s = %s;";
    return new Step(
        format.formatted(kind.sized, name.text(), value),
        variables -> set(variables, name.text(), value.value(variables)));
  }

  static Flow set(Map<String, double[]> variables, String name, double... value) {
    variables.put(name, value);
    return Flow.NEXT;
  }

  private Step assignment(Name name) {
    if (name.kind() == VECTOR && random.nextInt(4) == 0) {
      return shift(name);
    }
    Place place = terms.pick(places(name.kind()));
    Term value = terms.of(place.kind);
    boolean adds = List.of(REAL, VECTOR, MATRIX).contains(place.kind) && random.nextInt(3) == 0;
    return new Step(
        name.text() + place.suffix + (adds ? " -= " : " = ") + value + ";",
        variables -> {
          double[] old = variables.get(name.text());
          double[] changed = old.clone();
          double[] source = value.value(variables);
          int[] positions = place.positions.apply(variables);
          for (int i = 0; i < positions.length; i++) {
            changed[positions[i]] = adds ? old[positions[i]] - source[i] : source[i];
          }
          return set(variables, name.text(), changed);
        });
  }

  private Step shift(Name name) {
    Term source = random.nextBoolean() ? name.term() : terms.of(VECTOR);
    int to = random.nextInt(2);
    int from = random.nextInt(2);
    return new Step(
        "%s[%d:%d] = %s[%d:%d];".formatted(name.text(), to + 1, to + 2, source, from + 1, from + 2),
        variables -> {
          double[] changed = variables.get(name.text()).clone();
          System.arraycopy(source.value(variables), from, changed, to, 2);
          return set(variables, name.text(), changed);
        });
  }

  private List<Place> places(Kind kind) {
    Term i = terms.of(INT);
    Term j = terms.of(INT);
    Term all = terms.of(INTS);
    Place whole = new Place("", kind, _ -> run(0, 1, kind.count));
    Place cell =
        new Place(
            "[%s, %s]".formatted(i, j), REAL, v -> run(3 * i.position(v) + j.position(v), 1, 1));
    return switch (kind) {
      case REAL, INT -> List.of(whole);
      case INTS, VECTOR ->
          List.of(
              whole,
              new Place("[" + i + "]", kind == INTS ? INT : REAL, v -> run(i.position(v), 1, 1)),
              new Place("[" + all + "]", kind, v -> gather(all.value(v), 0)));
      case MATRIX ->
          List.of(whole, cell, new Place("[:, " + j + "]", VECTOR, v -> run(j.position(v), 3, 3)));
      case VECTORS ->
          List.of(
              whole,
              cell,
              new Place("[" + i + "]", VECTOR, v -> run(3 * i.position(v), 1, 3)),
              new Place(
                  "[%s][%s]".formatted(i, all),
                  VECTOR,
                  v -> gather(all.value(v), 3 * i.position(v))));
      case PAIR ->
          List.of(
              whole,
              new Place(".1", REAL, _ -> run(0, 1, 1)),
              new Place(".2[" + all + "]", VECTOR, v -> gather(all.value(v), 1)));
    };
  }

  private static int[] run(int first, int stride, int count) {
    return IntStream.range(0, count).map(k -> first + k * stride).toArray();
  }

  private static int[] gather(double[] oneBased, int offset) {
    return IntStream.range(0, 3).map(k -> offset + at(oneBased, k)).toArray();
  }

  private Step unpacking(List<Name> writable) {
    Name a = terms.pick(writable);
    Name b = terms.pick(writable.stream().filter(other -> !other.equals(a)).toList());
    Term first = terms.of(a.kind());
    Term second = terms.of(b.kind());
    return new Step(
        "(%s, %s) = (%s, %s);".formatted(a.text(), b.text(), first, second),
        variables -> {
          double[] later = second.value(variables);
          set(variables, a.text(), first.value(variables));
          return set(variables, b.text(), later);
        });
  }

  private Step jump() {
    return switch (loops == 0 ? 0 : random.nextInt(3)) {
      case 0 -> exit.get();
      case 1 -> new Step("break;", _ -> Flow.BREAK);
      default -> new Step("continue;", _ -> Flow.CONTINUE);
    };
  }

  private Step branch(Step then, Step otherwise) {
    Term condition = terms.condition(1);
    return new Step(
        "if %s %s else %s".formatted(condition, then.text, otherwise.text),
        variables -> (holds(condition, variables) ? then : otherwise).effect.apply(variables));
  }

  /** A loop over a range, over the same range by a counter, or over a copy of a vector. */
  private Step loop(int depth) {
    int style = random.nextInt(5);
    Term from = style < 2 ? new Term("1", _ -> new double[] {1}) : terms.of(INT);
    Term vector = terms.of(VECTOR);
    String name = "v" + names++;
    terms.scope.add(new Name(name, style == 4 ? REAL : INT, false));
    loops++;
    Step body = block(depth);
    loops--;
    terms.scope.removeLast();
    String text =
        switch (style) {
          case 3 ->
              "{ int %s = %s - 1; while (%1$s < 3) { %1$s += 1; %s } }"
                  .formatted(name, from, body.text);
          case 4 -> "for (%s in -%s) %s".formatted(name, vector, body.text);
          default -> "for (%s in %s:3) %s".formatted(name, from, body.text);
        };
    return new Step(
        text,
        variables -> {
          double[] elements = vector.value(variables);
          Flow flow = Flow.NEXT;
          int i = style == 4 ? 0 : from.position(variables);
          for (; i < 3 && flow != Flow.BREAK && flow != Flow.RETURN; i++) {
            set(variables, name, style == 4 ? -elements[i] : i + 1);
            flow = body.effect.apply(variables);
          }
          return flow == Flow.RETURN ? flow : Flow.NEXT;
        });
  }
}
