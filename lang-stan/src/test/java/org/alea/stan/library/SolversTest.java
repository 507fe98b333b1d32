package org.alea.stan.library;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.stan.Stan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ODE solvers against closed forms, however the right-hand side is differentiated. */
class SolversTest {
  private static final String PROGRAM =
      """
      functions { vector f(real t, vector y, vector p) { %s } }
      parameters { vector[3] p; }
      model { target += %s; }
      """;
  private static final double[] POINT = {0.7, 1.3, 0.2};
  private static final List<String> SOLVERS = List.of("ode_rk45_tol", "ode_bdf_tol");

  private static Evaluator open(String body, String call, CompileSettings settings) {
    return Stan.load(PROGRAM.formatted(body, call), Data.empty(), settings).open(true);
  }

  private static void assertSolves(String body, String call, double value, double... gradient) {
    for (String solver : SOLVERS) {
      for (Set<String> off : List.of(Set.<String>of(), Set.of("forward-mode"), Set.of("unroll"))) {
        CompileSettings settings = Stan.settings().withDisabledPasses(off);
        try (Evaluator evaluator = open(body, call.formatted(solver), settings)) {
          double[] found = new double[POINT.length];
          evaluator.logDensityGradient(new double[] {1, 1, 1}, found);
          assertEquals(value, evaluator.logDensityGradient(POINT, found), 1e-7, solver + off);
          assertArrayEquals(gradient, found, 1e-7, solver + off);
        }
      }
    }
  }

  /** Each body is y' = -p[1] y. The start is y = p[2] at the time p[3]. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "return -p[1] * y;",
        "vector[1] d = y; d[1] *= p[1]; d[1] = -d[1]; return d;",
        "if (y[1] > 0) return -p[1] * y; else return p[2] * y;",
        "real d = 0; for (i in 1:40) d -= p[1] * y[1] / 40; return [d]';",
        "vector[3] w = p * y[1]; int k = 3; while (k > 1 + (t < 0)) k -= 1; return [-w[k]]';",
        "return [-p[1] * exp(log_determinant(diag_matrix(rep_vector(y[1], 20))) / 20)]';"
      })
  void decayHasItsClosedForm(String body) {
    double span = 2 - POINT[2];
    double y = POINT[1] * Math.exp(-POINT[0] * span);
    String call = "%s(f, [p[2]]', p[3], {2}, 1e-11, 1e-11, 100000, p)[1, 1]";
    assertSolves(body, call, y, -span * y, y / POINT[1], POINT[0] * y);
  }

  @Test
  void aSystemTooLargeForForwardModeHasItsClosedForm() {
    double total = 60 * POINT[1] * Math.exp(-POINT[0]);
    String call = "sum(%s(f, rep_vector(p[2], 60), 0, {1}, 1e-13, 1e-13, 100000, p)[1])";
    assertSolves("return -p[1] * y;", call, total, -total, total / POINT[1], 0);
  }

  @Test
  void anInfinitePartialThatIsMultipliedByZeroDoesNoHarm() {
    String body = "return -p[1] * y + (t < 0) * cbrt(p[3] - 0.2);";
    double y = POINT[1] * Math.exp(-POINT[0]);
    String call = "%s(f, [p[2]]', 0, {1}, 1e-11, 1e-11, 100000, p)[1, 1]";
    assertSolves(body, call, y, -y, y / POINT[1], 0);
  }

  /** y' = -k (y - cos t) - sin t has y = cos t + (y0 - 1) exp(-k t). */
  @Test
  void onlyTheStiffSolverCrossesAStiffProblemInFewSteps() {
    String body = "return [-1e7 * p[1] * (y[1] - cos(t)) - sin(t)]';";
    String call = "%s(f, [p[2]]', 0, {2}, 1e-8, 1e-8, 3000, p)[1, 1]";
    double[] gradient = new double[POINT.length];
    try (Evaluator stiff = open(body, call.formatted("ode_bdf_tol"), Stan.settings());
        Evaluator explicit = open(body, call.formatted("ode_rk45_tol"), Stan.settings())) {
      assertEquals(Math.cos(2), stiff.logDensityGradient(POINT, gradient), 1e-7);
      assertArrayEquals(new double[POINT.length], gradient, 1e-7);
      assertEquals(Double.NEGATIVE_INFINITY, explicit.logDensityGradient(POINT, gradient));
      assertTrue(explicit.rejection(POINT).contains("max_num_steps = 3000"));
    }
  }
}
