package org.alea.stan;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.api.Data;
import org.alea.api.Model;
import org.alea.api.Reparameterization;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReparameterizeTest {
  private static final String PROGRAM =
      """
      transformed data {
        int J = 40;
        real c = 5;
        array[120] int g;
        array[120] int k;
        vector[120] y;
        vector[120] x;
        for (n in 1:120) {
          g[n] = 1 + (n * n + n %%/%% 3) %% J;
          k[n] = n %% 5;
          y[n] = sin(n) + cos(g[n]);
          x[n] = cos(3 * n);
        }
        array[J] real t = linspaced_array(J, 0, 10);
      }
      parameters { real m; real<lower=0> tau; real<lower=0> sigma; %s }
      model { m ~ normal(0, 2); tau ~ normal(0, 1); sigma ~ normal(0, 1); %s }
      """;

  /** Declarations, and a prior that ends by defining the effects u. */
  private static final List<String> NORMAL =
      List.of(
          "vector[J] u; | u ~ normal(m, tau);",
          "vector[J] z; | z ~ std_normal(); vector[J] u = m + tau * z;",
          "vector<offset=m, multiplier=tau>[J] u; | u ~ normal(m, tau);",
          "vector[J] u; | target += -0.5 * tau * dot_self(u - m) + 0.5 * J * log(tau);",
          "vector<lower=0>[J] r; | r ~ lognormal(m, tau); vector[J] u = log(r);",
          "vector[J] u; vector<lower=0>[J] l; | l ~ cauchy(0, 1); u ~ normal(0, tau * l);",
          "vector[J] u; real phi; | u[1] ~ normal(m, 1); u[2:] ~ normal(phi * u[:J - 1], tau);",
          "vector[J] z; | z ~ std_normal(); vector[J] u = m + tau * cumulative_sum(z);",
          "vector[J] z; real<lower=0, upper=1> phi; | z ~ std_normal(); vector[J] u = tau * z;"
              + " for (j in 2:J) u[j] += phi * u[j - 1];",
          "vector[J] z; | target += -0.5 * dot_self(z[2:] - z[:J - 1]); sum(z) ~ normal(0, 0.1);"
              + " vector[J] u = tau * z;",
          "sum_to_zero_vector[J] u; | u ~ normal(0, tau);",
          "vector[J + 1] p; | p[2:] ~ normal(m, exp(p[1])); vector[J] u = p[2:];",
          "vector[J] u; | u ~ multi_normal(rep_vector(m, J),"
              + " add_diag(gp_exp_quad_cov(t, 1.0, tau), 0.01));",
          "vector[J] z; | z ~ std_normal(); vector[J] u ="
              + " cholesky_decompose(add_diag(gp_exp_quad_cov(t, 1.0, tau), 0.01)) * z;",
          "matrix[2, J] z; cholesky_factor_corr[2] L; | to_vector(z) ~ std_normal();"
              + " matrix[2, J] r = tau * L * z; vector[J] u = (r[1] + r[2] .* x[:J]')';");

  /** Priors whose concentration is c tau. */
  private static final List<String> CONJUGATE =
      List.of(
          "vector<lower=0>[J] r; | r ~ gamma(c * tau, c * sigma); vector[J] u = r;",
          "array[J] real<lower=0> r; | for (j in 1:J) r[j] ~ inv_gamma(c * tau, c * sigma);"
              + " vector[J] u = to_vector(r);",
          "vector<lower=0, upper=1>[J] u; | target += beta_lpdf(u | c * tau, c * sigma);",
          "vector<lower=0, upper=1>[J] u; | u ~ beta_proportion(inv_logit(m), c * tau);",
          "array[10] simplex[5] p; | p ~ dirichlet(c * tau * exp(m * x[:5])); vector[J] u;"
              + " for (j in 1:10) u[4 * j - 3:4 * j] = p[j, :4];");

  static Stream<String> normalPriors() {
    return NORMAL.stream();
  }

  static Stream<String> models() {
    List<String> heavy =
        List.of(
            "vector[J] u; | u ~ student_t(3, m, tau);",
            "vector[J] u; | u ~ double_exponential(m, tau);");
    return Stream.of(NORMAL, heavy, CONJUGATE)
        .flatMap(List::stream)
        .flatMap(it -> Stream.of(it + " k ~ poisson_log(u[g]);", it + " y ~ cauchy(u[g], sigma);"));
  }

  private static Model load(String text) {
    return Stan.load(PROGRAM.formatted((Object[]) text.split("\\|", 2)));
  }

  private static double[] random(Random random, int size) {
    return random.doubles(size, -0.5, 0.5).toArray();
  }

  @ParameterizedTest
  @MethodSource("models")
  void eachMapHasItsInverseItsJacobianAndTheirGradient(String text) {
    Model model = load(text);
    int n = model.dimension();
    Random random = new Random(text.hashCode());
    Reparameterization found = model.capability(Reparameterization.class).orElseThrow();
    for (var fitted : found.fit(List.of(random(random, n), random(random, n), random(random, n)))) {
      Reparameterization.Mapping map = found.restore(fitted.state()).orElseThrow().open();
      double[] point = random(random, n);
      double[] position = new double[n];
      double[] back = new double[n];
      double[] weights = random(random, n);
      double[] gradient = new double[n];
      double logJacobian = map.toModel(point, position);
      map.pullBack(weights, true, gradient);
      map.fromModel(position, back);
      assertNotEquals(0, logJacobian);
      assertArrayEquals(point, back, 1e-8);

      double[][] jacobian = new double[n][n];
      for (int i = 0; i < n; i++) {
        double[] moved = point.clone();
        moved[i] += 1e-5;
        double slope = map.toModel(moved, position) / 2e-5;
        moved[i] -= 2e-5;
        slope -= map.toModel(moved, back) / 2e-5;
        for (int j = 0; j < n; j++) {
          jacobian[i][j] = (position[j] - back[j]) / 2e-5;
          slope += weights[j] * jacobian[i][j];
        }
        assertEquals(slope, gradient[i], 1e-5 * (1 + Math.abs(slope)));
      }
      double determinant = CommonOps_DDRM.det(new DMatrixRMaj(jacobian));
      assertEquals(Math.log(Math.abs(determinant)), logJacobian, 1e-5);
    }
  }

  @ParameterizedTest
  @MethodSource("normalPriors")
  void underANormalLikelihoodTheLatentCoordinatesAreStandardNormal(String prior) {
    assertStandardNormal(load(prior + " y ~ normal(u[g], sigma);"));
  }

  @ParameterizedTest
  @FieldSource("CONJUGATE")
  void soAreTheyInTheNeckOfAConjugatePriorsFunnel(String prior) {
    assertStandardNormal(load(prior.replace("c * ", "1e7 * ")));
  }

  private static void assertStandardNormal(Model model) {
    int n = model.dimension();
    Random random = new Random(1);
    Reparameterization.Coordinates fitted =
        model
            .capability(Reparameterization.class)
            .orElseThrow()
            .fit(List.of(random(random, n)))
            .getFirst();
    Reparameterization.Mapping map = fitted.open();
    double[] point = random(random, n);
    double[] position = new double[n];
    double[] slope = new double[n];
    double[] gradient = new double[n];
    map.toModel(point, position);
    model.open(true).logDensityGradient(position, slope);
    map.pullBack(slope, true, gradient);
    int[] changed = IntStream.range(0, n).filter(fitted::changes).toArray();
    assertTrue(changed.length >= 39);
    for (int i : changed) {
      assertEquals(-point[i], gradient[i], 2e-3);
    }
  }

  @Test
  void aRegressionHasNothingToTransformAndThePassCanBeLeftOut() {
    Model regression = load("vector[J] u; | u ~ normal(0, 1); y ~ normal(m + u[g], sigma);");
    assertEquals(Optional.empty(), regression.capability(Reparameterization.class));
    Model disabled =
        Stan.load(
            PROGRAM.formatted("vector[J] u;", "u ~ normal(m, tau);"),
            Data.empty(),
            Stan.settings().withDisabledPasses(Set.of("reparameterize")));
    assertEquals(Optional.empty(), disabled.capability(Reparameterization.class));
  }
}
