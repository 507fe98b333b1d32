package org.alea.stan;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A recursion against a loop that computes the same, at sizes that are written out and called. */
class RecursionTest {
  private static final String PROGRAM =
      """
      functions {
        real rising(real x, int n) { return n == 0 ? 1 : (x + n) / n * rising(x, n - 1); }
        real doubling(real x, int n) {
          if (n <= 1) return n * x;
          return doubling(x, n %%/%% 2) + doubling(x, n - n %%/%% 2);
        }
        real lagged(vector a, vector b, array[] int k, int n) {
          if (n < 2) return 0;
          return a[n] * b[k[n - 1]] + lagged(a, b, k, n - 1);
        }
        real alternate(vector a, vector b, int n) {
          if (n > rows(a)) return 0;
          return square(a[n]) + alternate(b, a, n + 1);
        }
        real halves(vector x) {
          int n = rows(x);
          if (n == 1) return sin(x[1]);
          return halves(x[:n %%/%% 2]) + halves(x[n %%/%% 2 + 1:]);
        }
        int positives(vector x) {
          if (rows(x) == 0) return 0;
          return (x[1] > 0) + positives(2 * x[2:]);
        }
        void up_lp(vector x, int n) { if (n != 0) { target += n * x[n]; down_lp(x, n - 1); } }
        void down_lp(vector x, int n) { if (n > 0) { target += -n * x[n]; up_lp(x, n - 1); } }
      }
      transformed data {
        int N = %s;
        vector[N] y = linspaced_vector(N, -1, 2);
        array[N] int k = reverse(linspaced_int_array(N, 1, N));
      }
      parameters { vector[N] x; }
      model { %s }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==",
      textBlock =
          """
          for (n in 0:N) target += rising(x[1], n); \
              == real r = 1; target += r; for (n in 1:N) { r *= (x[1] + n) / n; target += r; }
          for (n in 1:N) target += doubling(x[n], n); \
              == for (n in 1:N) target += n * x[n];
          target += lagged(x, y, k, N) + lagged(x, x, k, N); \
              == target += x[2:] .* (y + x)[k[:N - 1]];
          target += alternate(x, y, 1); \
              == for (n in 1:N) target += square(n % 2 ? x[n] : y[n]);
          target += halves(x); \
              == target += sin(x);
          target += sin(x); target += positives(x) * exp(x); \
              == real n = 0; for (e in x) n += e > 0; target += sin(x) + n * exp(x);
          up_lp(x, N); \
              == for (n in 1:N) target += ((N - n) % 2 ? -n : n) * x[n];
          """)
  void aRecursionEqualsItsLoop(String recursion, String loop) {
    for (int size : new int[] {3, 70}) {
      double[] position = new Random(size).doubles(size, -1, 1).toArray();
      double[] wanted = evaluate(PROGRAM.formatted(size, loop), "tape", position);
      for (String engine : List.of("compiled", "tape")) {
        double[] found = evaluate(PROGRAM.formatted(size, recursion), engine, position);
        assertArrayEquals(wanted, found, 1e-9, engine + " at size " + size);
      }
    }
  }

  /** The gradient and then the value, from a second call, which would show what the first left. */
  private static double[] evaluate(String program, String engine, double[] position) {
    CompileSettings settings = CompileSettings.of(Stan.REGISTRY).withGradient(engine);
    try (Evaluator evaluator = Stan.check(program).load(Data.empty(), settings).open(true)) {
      double[] gradient = new double[position.length];
      double first = evaluator.logDensityGradient(position, gradient);
      assertEquals(first, evaluator.logDensityGradient(position, gradient));
      double[] both = Arrays.copyOf(gradient, position.length + 1);
      both[position.length] = first;
      return both;
    }
  }
}
