package org.alea.stan.programs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.alea.api.Evaluator;
import org.alea.stan.Stan;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** As in Stan, a call that fails rejects the point even if the target never reads its result. */
class UnusedValuesTest {
  private static final String PROGRAM =
      """
      functions {
        vector grow(real t, vector y) { return y; }
        real f(real x, real c, array[] real p, array[] real r, array[] int i) { return x * p[1]; }
        vector gap(vector y, real a) { return square(y) - a; }
        real halve(real x) { return x > 0.1 ? halve(x / 2) : normal_lpdf(0 | 0, x); }
      }
      transformed data { array[0] real r; array[0] int i; }
      parameters { real a; }
      transformed parameters { real unused = %s; }
      model { a ~ std_normal(); }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "cholesky_decompose(diag_matrix(rep_vector(a, 2)))[1, 1]; positive definite",
        "cholesky_decompose(diag_matrix(rep_vector(a, 20)))[1, 1]; positive definite",
        "inverse_spd(diag_matrix(rep_vector(a, 20)))[1, 1]; positive definite",
        "ode_rk45(grow, [1]', 0, {a})[1, 1]; after the initial time",
        "integrate_1d(f, 0, a, {a}, r, i); at most the upper limit",
        "solve_newton(gap, [1]', a)[1]; solve_newton",
        "halve(a); scale"
      })
  void aFailureRejectsAndASuccessChangesNothing(String call, String reason) {
    try (Evaluator evaluator = Stan.load(PROGRAM.formatted(call)).open(true)) {
      double[] gradient = new double[1];
      double[] outside = {-2};
      assertEquals(Double.NEGATIVE_INFINITY, evaluator.logDensityGradient(outside, gradient));
      assertTrue(evaluator.rejection(outside).contains(reason), evaluator.rejection(outside));
      evaluator.logDensityGradient(new double[] {2}, gradient);
      assertArrayEquals(new double[] {-2}, gradient);
    }
  }
}
