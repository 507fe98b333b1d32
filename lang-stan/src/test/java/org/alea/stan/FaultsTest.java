package org.alea.stan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Source;
import org.alea.stan.ast.Limits;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The checker's verdicts on the programs in {@code src/test/resources}, one to a line. */
class FaultsTest {
  private static final String SAYS = " ==> ";

  private static Stream<DynamicTest> each(String file, Consumer<String[]> test) throws IOException {
    return Files.readAllLines(Path.of("src/test/resources", file)).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("//"))
        .map(line -> dynamicTest(line, () -> test.accept(line.split(SAYS, -1))));
  }

  @TestFactory
  Stream<DynamicTest> aWrongProgramIsRefusedWithItsCause() throws IOException {
    return each("refused.txt", it -> Stan.assertRefused(it[1], () -> Stan.check(it[0])));
  }

  @TestFactory
  Stream<DynamicTest> aValidProgramGetsOnlyTheWarningThatItDeserves() throws IOException {
    return each(
        "accepted.txt",
        it -> {
          List<String> warnings = Stan.check(it[0]).warnings();
          assertEquals(it.length - 1, warnings.size(), warnings.toString());
          warnings.forEach(warning -> assertTrue(warning.contains(it[1]), warning));
        });
  }

  @Test
  void aFaultShowsItsLineOverACaretWhateverEndsTheLines() {
    for (String ending : List.of("\n", "\r\n", "\r")) {
      String program = String.join(ending, "\uFEFF/* one", "two */ model {", "\tint n = 0.5;", "}");
      assertEquals(
          """
          model.stan:3:10: expected int to assign to "n", but found real
            3 | \tint n = 0.5;
              | \t        ^\
          """,
          assertThrows(InputException.class, () -> Stan.check(program)).getMessage());
    }
  }

  @Test
  void aMissingSemicolonIsReportedOnTheLineThatLacksIt() {
    Stan.assertRefused("model.stan:2:9:", () -> Stan.check("data {\n  real x\n\n  real y;\n}"));
  }

  @Test
  void aProgramPastALimitIsRefusedByThatLimit() {
    Map.of(
            Limits.NESTING, "(".repeat(100_000) + "1" + ")".repeat(100_000),
            Limits.HEIGHT, "1" + " + 1".repeat(20_000),
            Limits.CHARACTERS, "1" + " ".repeat(Limits.CHARACTERS))
        .forEach(
            (limit, term) ->
                Stan.assertRefused(
                    "limit of " + limit, () -> Stan.check("model { target += " + term + "; }")));
  }

  @Test
  void theLongestChainThatIsAllowedRuns() {
    int terms = Limits.HEIGHT - 10;
    Model model =
        Stan.load("parameters { real x; } model { target += x" + " + x".repeat(terms - 1) + "; }");
    double[] gradient = new double[1];
    try (Evaluator evaluator = model.open(true)) {
      assertEquals(0.5 * terms, evaluator.logDensityGradient(new double[] {0.5}, gradient));
    }
    assertEquals(terms, gradient[0]);
  }

  @Test
  void aRecursionWithoutEndIsRefusedAndALongOneRuns() {
    String program =
        "functions { int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); } }"
            + " transformed data { print(depth(%s)); }";
    assertEquals(List.of("40000"), Stan.printed(Source.of("m", program.formatted(40_000))));
    Stan.assertRefused("recursion of depth", () -> Stan.load(program.formatted(-1)));
  }
}
