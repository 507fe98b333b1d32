package org.alea.stan.tables;

import static org.alea.stan.tables.RepeatedRowsTest.assertClose;
import static org.alea.stan.tables.RepeatedRowsTest.evaluate;

import java.util.Map;
import java.util.Random;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.stan.Stan;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Work on the diagonal of a large matrix, against the same work written element by element. */
class DiagonalsTest {
  private static final Data NONE = Data.of("none", Map.of());
  private static final String PROGRAM =
      """
      transformed data {
        int R = %d;
        int C = %d;
        int D = min(R, C);
        matrix[R, C] fixed = to_matrix(linspaced_vector(R * C, 0, 1), R, C);
      }
      parameters { real s; vector[D] v; array[2] matrix[R, C] m; }
      model { for (k in 1:%d) { matrix[R, C] a; %s } }
      """;
  private static final String USE = "for (i in 1:D) target += a[i, i] * a[i, 1] + cos(a[i, i]);";

  @ParameterizedTest
  @CsvSource({
    "70, 70, 1, m[k], s, s",
    "17, 17, 2, m[k], v, v[i]",
    "16, 23, 2, m[k], v', v[i]",
    "23, 16, 2, m[k], 2, 2",
    "23, 16, 2, fixed, k * v, k * v[i]"
  })
  void addDiagIsALoopOverTheDiagonal(
      int rows, int columns, int passes, String matrix, String added, String element) {
    String call = "a = add_diag(%s, %s); a = add_diag(a, s);".formatted(matrix, added);
    String loop = "a = %s; for (i in 1:D) a[i, i] += %s + s;".formatted(matrix, element);
    Model reference = load(PROGRAM.formatted(rows, columns, passes, loop + USE), "tape");
    double[] position = new Random(1).doubles(reference.dimension(), -1, 1).toArray();
    double[] expected = evaluate(reference, position);
    for (String gradient : new String[] {"tape", "compiled"}) {
      Model model = load(PROGRAM.formatted(rows, columns, passes, call + USE), gradient);
      assertClose(expected, evaluate(model, position), gradient);
    }
  }

  @ParameterizedTest
  @CsvSource({"'m[2, i, i]'", "'m[1, i, i] * m[2, i, 1]'"})
  void rowsThatReadFewElementsStartEachGradientAfresh(String read) {
    String body = "for (i in 1:D) target += exp(s * %s);".formatted(read);
    Model tape = load(PROGRAM.formatted(70, 70, 1, body), "tape");
    Random random = new Random(1);
    try (Evaluator evaluator = load(PROGRAM.formatted(70, 70, 1, body), "compiled").open(true)) {
      for (int point = 0; point < 3; point++) {
        double[] position = random.doubles(tape.dimension(), -1, 1).toArray();
        double[] found = new double[position.length + 1];
        found[position.length] = evaluator.logDensityGradient(position, found);
        assertClose(evaluate(tape, position), found, read);
      }
    }
  }

  private static Model load(String program, String gradient) {
    return Stan.check(program).load(NONE, Stan.settings().withGradient(gradient));
  }
}
