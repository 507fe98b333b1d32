package org.alea.dsl.usage;

import static org.alea.dsl.Density.normal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.dsl.Bounds;
import org.alea.dsl.Density;
import org.alea.dsl.Int;
import org.alea.dsl.IntArray;
import org.alea.dsl.Library;
import org.alea.dsl.Matrix;
import org.alea.dsl.ModelBuilder;
import org.alea.dsl.Real;
import org.alea.dsl.Vector;
import org.junit.jupiter.api.Test;

class MistakesTest {
  private static String refusal(Consumer<ModelBuilder> definition) {
    return assertThrows(
            InputException.class,
            () -> {
              Model model = Models.java(definition);
              double[] position = new double[model.dimension()];
              model.open(true).logDensityGradient(position, position.clone());
            })
        .getMessage();
  }

  private static void assertRefused(String words, Consumer<ModelBuilder> definition) {
    String message = refusal(definition);
    assertTrue(message.startsWith("MistakesTest.java, line ") && message.contains(words), message);
  }

  @Test
  void wrongDataNamesTheFileAndTheVariable() {
    assertEquals(
        "the model needs 'z', but it is not in data.json", refusal(m -> m.data().vector("z")));
    assertEquals(
        "data.json: 'y': expected a 32-bit integer at element 1, found 0.3",
        refusal(m -> m.data().ints("y")));
    assertEquals(
        "data.json: 'x': expected a sequence, found sizes [5, 2]",
        refusal(m -> m.data().vector("x")));
    assertEquals(
        "data.json: 'N': expected a sequence, found a number", refusal(m -> m.data().length("N")));
    assertEquals(
        "data.json: 'group': element 2 is 3, but must be from 1 to 2",
        refusal(m -> m.data().indices("group", 2)));
  }

  @Test
  void wrongDeclarationsNameTheirLine() {
    assertRefused("a is declared twice", m -> m.derive("a", m.real("a")));
    assertRefused("'a,b' is no name", m -> m.real("a,b"));
    assertRefused("'lp__' is no name", m -> m.real("lp__"));
    assertRefused("is -1, but must be at least 0", m -> m.vector("a", -1));
    assertRefused("is 0, but must be at least 1", m -> m.simplex("a", 0));
    assertRefused("there are more than", m -> m.matrix("a", 100_000, 100_000));
    assertRefused("inside a loop", m -> m.forEach(3, _ -> m.real("a")));
    assertRefused("row 1 has 1 elements", _ -> Matrix.of(new double[][] {{1, 2}, {3}}));
    assertRefused(
        "must be fixed by the data",
        m -> m.derive("v", Vector.tabulate(Library.integer("int_step", m.real("a")), Int::toReal)));
  }

  @Test
  void wrongExpressionsNameTheirLine() {
    assertRefused("5 and 2", m -> m.sample(m.data().vector("y"), normal(m.vector("a", 2), 1)));
    assertRefused("index 2 is out of range", m -> m.add(m.vector("a", 2).get(2)));
    assertRefused("index -1 is out", m -> m.add(m.vector("a", 2).get(IntArray.of(0, -1)).sum()));
    assertRefused("from 1 until 3 is not", m -> m.add(m.vector("a", 2).slice(1, 3).sum()));
    assertRefused("a size is -2", m -> m.add(Vector.tabulate(-2, Int::toReal).sum()));
    assertRefused("no function named nope", m -> m.add(Library.real("nope")));
    assertRefused("no distribution named nope", m -> m.sample(m.real("a"), Density.named("nope")));
    assertRefused("exp gives vector here", m -> m.add(Library.real("exp", m.vector("a", 2))));
    assertRefused(
        "dot_self does not take (real)", m -> m.add(Library.real("dot_self", Real.of(1))));
    assertRefused("only by generate", m -> m.add(normal(0, 1).draw()));
    assertRefused("only by generate", m -> m.derive("a", normal(0, 1).draw().exp()));
  }

  @Test
  void nothingLeaksOutOfALambda() {
    assertRefused(
        "is used outside it",
        m -> {
          List<Int> leaked = new ArrayList<>();
          m.forEach(3, leaked::add);
          m.add(leaked.getFirst().toReal());
        });
    assertRefused(
        "use forEach",
        m ->
            Real.sum(
                3,
                i -> {
                  m.add(Real.of(1));
                  return i.toReal();
                }));
    List<ModelBuilder> kept = new ArrayList<>();
    Models.java(kept::add);
    assertThrows(InputException.class, () -> kept.getFirst().real("late"));
  }

  @Test
  void aRejectionGivesItsReasonAsWritten() {
    Evaluator evaluator =
        Models.java(m -> m.rejectUnless(m.real("a").lessThan(1), "a {} is %d too large"))
            .open(true);
    assertEquals(0, evaluator.logDensity(new double[] {0.5}));
    assertEquals(Double.NEGATIVE_INFINITY, evaluator.logDensity(new double[] {2}));
    assertTrue(evaluator.rejection(new double[] {2}).endsWith(": a {} is %d too large"));
  }

  @Test
  void aFailedPredictionLeavesTheParameters() {
    Model model = Models.java(m -> m.generate("rep", normal(0, m.real("a")).draw()));
    double[] draw = new double[2];
    assertFalse(model.open(true).outputs(new double[] {-1}, new SplittableRandom(1), draw));
    assertArrayEquals(new double[] {-1, Double.NaN}, draw);
  }

  @Test
  void emptyDataAddsNothing() {
    Model model =
        Models.java(
            m -> {
              Real a = m.real("a");
              Vector none = m.data().vector("none");
              m.sample(none, normal(m.vector("b", 0).plus(a), 1));
              m.forEach(none.size(), n -> m.add(none.get(n).times(a)));
            });
    assertEquals(List.of("a"), model.columns());
    assertEquals(0, model.open(true).logDensity(new double[] {3}));
  }

  @Test
  void initialValuesAreCheckedAndMayBePartial() {
    Model model = Models.java(m -> m.vector("b", 2, Bounds.above(m.real("a", Bounds.positive()))));
    assertEquals("b[2]", model.coordinateName(2));
    Evaluator evaluator = model.open(true);
    double[] position = {0, 7, 7};
    evaluator.unconstrain(initial(2, 4), position);
    assertArrayEquals(new double[] {0, 0, Math.log(3)}, position, 1e-15);
    for (var wrong :
        Map.of(
                "b[1] is 0.5, but must be at least 1", initial(0.5, 4),
                "not on the boundary", initial(1, 4),
                "expected sizes [2], found sizes [3]", initial(2, 3, 4))
            .entrySet()) {
      String message =
          assertThrows(
                  InputException.class, () -> evaluator.unconstrain(wrong.getValue(), position))
              .getMessage();
      assertTrue(message.startsWith("init.json") && message.contains(wrong.getKey()), message);
    }
  }

  private static Data initial(double... b) {
    return Data.of("init.json", Map.of("b", DataValue.of(b)));
  }
}
