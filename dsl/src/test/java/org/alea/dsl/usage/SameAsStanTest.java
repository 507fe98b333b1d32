package org.alea.dsl.usage;

import static org.alea.dsl.Density.bernoulliLogit;
import static org.alea.dsl.Density.normal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.api.Variable;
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

/** The Stan front end is held against CmdStan's answers, so it is the reference here. */
class SameAsStanTest {
  @Test
  void aRegressionWithGroupsAndPredictions() {
    assertSame(
        """
        parameters { vector[2] beta; real<lower=0> tau; vector[3] z; real<lower=0, upper=9> sigma; }
        transformed parameters { vector[3] alpha = z * tau; }
        model {
          beta ~ student_t(3, 0, 2); tau ~ exponential(1); z ~ normal(0, 1);
          y ~ normal(x * beta + alpha[group], sigma);
        }
        generated quantities {
          vector[N] log_lik;
          for (n in 1:N) log_lik[n] = normal_lpdf(y[n] | x[n] * beta + alpha[group[n]], sigma);
          array[N] real y_rep = normal_rng(x * beta + alpha[group], sigma);
          real count = poisson_rng(tau);
        }
        """,
        m -> {
          Vector y = m.data().vector("y");
          Vector beta = m.vector("beta", m.data().columns("x"));
          Real tau = m.real("tau", Bounds.positive());
          Vector z = m.vector("z", 3);
          Vector alpha = m.derive("alpha", z.times(tau));
          Real sigma = m.real("sigma", Bounds.between(0, 9));
          Vector mu =
              m.data().matrix("x").times(beta).plus(alpha.get(m.data().indices("group", 3)));
          m.sample(beta, Density.studentT(3, 0, 2));
          m.sample(tau, Density.exponential(1));
          m.sample(z, normal(0, 1));
          m.sample(y, normal(mu, sigma));
          m.generate(
              "log_lik",
              Vector.tabulate(y.size(), n -> normal(mu.get(n), sigma).logDensity(y.get(n))));
          m.generate("y_rep", normal(mu, sigma).drawVector());
          m.generate("count", Density.poisson(tau).draw());
        });
  }

  @Test
  void aMixtureInALoop() {
    assertSame(
        """
        parameters { simplex[3] w; ordered[3] mu; }
        model {
          w ~ dirichlet([2, 3, 4]');
          for (n in 1:N) {
            vector[3] parts;
            for (j in 1:3) parts[j] = log(w[j]) + normal_lpdf(y[n] | mu[j], 1);
            target += log_sum_exp(parts);
            hit[n] ~ bernoulli_logit(x[n] * mu[1:2]);
          }
        }
        """,
        m -> {
          Vector y = m.data().vector("y");
          Matrix x = m.data().matrix("x");
          IntArray hit = m.data().ints("hit");
          Vector w = m.simplex("w", 3);
          Vector mu = m.ordered("mu", 3);
          m.sample(w, Density.dirichlet(Vector.of(2, 3, 4)));
          m.forEach(
              m.data().integer("N"),
              n -> {
                m.add(w.log().plus(mu.map(c -> normal(c, 1).logDensity(y.get(n)))).logSumExp());
                m.sample(hit.get(n), bernoulliLogit(x.row(n).dot(mu.slice(0, 2))));
              });
        });
  }

  @Test
  void aRecursionWithABoundThatDependsOnAParameter() {
    assertSame(
        """
        parameters { real<lower=0, upper=1> a; real<lower=0, upper=1 - a> b; real<upper=2> mu; }
        model {
          vector[N] s; s[1] = 0.5;
          for (t in 2:N) s[t] = sqrt(0.1 + a * square(y[t - 1] - mu) + b * square(s[t - 1]));
          y ~ normal(mu, s);
        }
        """,
        m -> {
          Vector y = m.data().vector("y");
          Real a = m.real("a", Bounds.between(0, 1));
          Real b = m.real("b", Bounds.between(Real.of(0), Real.of(1).minus(a)));
          Real mu = m.real("mu", Bounds.below(2));
          Vector shocks = y.minus(mu).square().times(a).plus(0.1);
          Vector s =
              Vector.recurrence(
                  y.size(),
                  Real.of(0.5),
                  (last, t) -> shocks.get(t.minus(1)).plus(b.times(last.square())).sqrt());
          m.sample(y, normal(mu, s));
        });
  }

  @Test
  void matricesHaveStansOrder() {
    assertSame(
        """
        parameters {
          matrix<lower=-1>[2, 3] A; cholesky_factor_corr[3] L; cov_matrix[2] S;
          sum_to_zero_vector[3] u;
        }
        transformed parameters { matrix[3, 2] B = L * A'; }
        model {
          L ~ lkj_corr_cholesky(2); u ~ multi_normal_cholesky(A[1]', L);
          A[, 3] ~ multi_normal(B[2]', S); S ~ wishart(4, identity_matrix(2));
        }
        """,
        m -> {
          Matrix a = m.matrix("A", 2, 3, Bounds.above(-1));
          Matrix l = m.choleskyCorrelation("L", 3);
          Matrix s = m.covariance("S", 2);
          Vector u = m.sumToZero("u", 3);
          Matrix b = m.derive("B", l.times(a.transpose()));
          m.sample(l, Density.lkjCorrCholesky(2));
          m.sample(u, Density.multiNormalCholesky(a.row(0), l));
          m.sample(a.column(2), Density.multiNormal(b.row(1), s));
          Matrix identity = Library.matrix("identity_matrix", Int.of(2));
          m.sample(s, Density.named("wishart", Real.of(4), identity));
        });
  }

  @Test
  void eachNamedDistributionHasStansParameters() {
    assertSame(
        """
        parameters { real<lower=0, upper=1> p; real<lower=0> r; }
        model {
          p ~ beta(2, 3); r ~ gamma(2, 5); r ~ lognormal(1, 2); r ~ cauchy(1, 3);
          hit ~ bernoulli(p); k ~ binomial(9, p); k ~ binomial_logit(8, r);
          k ~ poisson_log(p); k ~ neg_binomial_2(r, p); k ~ discrete_range(0, 8);
          target += weibull_lcdf(r | 2, p) - normal_lccdf(0 | p, r);
        }
        """,
        m -> {
          IntArray k = m.data().counts("k");
          Real p = m.real("p", Bounds.between(0, 1));
          Real r = m.real("r", Bounds.positive());
          m.sample(p, Density.beta(2, 3));
          m.sample(r, Density.gamma(2, 5));
          m.sample(r, Density.lognormal(1, 2));
          m.sample(r, Density.cauchy(1, 3));
          m.sample(m.data().ints("hit"), Density.bernoulli(p));
          m.sample(k, Density.binomial(Int.of(9), p));
          m.sample(k, Density.binomialLogit(Int.of(8), r));
          m.sample(k, Density.poissonLog(p));
          m.sample(k, Density.negBinomial2(r, p));
          m.sample(k, Density.named("discrete_range", Int.of(0), Int.of(8)));
          m.add(Density.named("weibull", Real.of(2), p).logCdf(r));
          m.add(normal(p, r).logCcdf(Real.of(0)).negate());
        });
  }

  private static void assertSame(String blocks, Consumer<ModelBuilder> definition) {
    Model stan = Models.stan(blocks);
    Model java = Models.java(definition);
    assertEquals(stan.columns(), java.columns());
    assertEquals(roles(stan), roles(java));
    assertEquals(stan.dimension(), java.dimension());
    SplittableRandom random = new SplittableRandom(1);
    double[] x = random.doubles(stan.dimension(), -1, 1).toArray();
    double[] other = random.doubles(stan.dimension(), -1, 1).toArray();
    for (boolean jacobian : List.of(false, true)) {
      double[] expected = new double[x.length];
      double[] found = new double[x.length];
      assertEquals(
          rise(stan.open(jacobian), other, x, expected),
          rise(java.open(jacobian), other, x, found),
          1e-9);
      assertArrayEquals(expected, found, 1e-9);
    }
    double[] draw = draw(java, x);
    assertArrayEquals(draw(stan, x), draw, 1e-12);
    double[] recovered = new double[x.length];
    java.open(true).unconstrain(parameters(java, draw), recovered);
    assertArrayEquals(x, recovered, 1e-9);
  }

  private static List<Variable.Role> roles(Model model) {
    return model.variables().stream().map(Variable::role).toList();
  }

  /** The languages may drop different constants. */
  private static double rise(Evaluator evaluator, double[] from, double[] to, double[] gradient) {
    double rise = evaluator.logDensityGradient(to, gradient) - evaluator.logDensity(from);
    assertTrue(Double.isFinite(rise));
    return rise;
  }

  private static double[] draw(Model model, double[] position) {
    double[] values = new double[model.columns().size()];
    assertTrue(model.open(true).outputs(position, new SplittableRandom(2), values));
    return values;
  }

  /** A draw as initial values, put together from its columns' names. */
  private static Data parameters(Model model, double[] draw) {
    Data data = Data.empty();
    int offset = 0;
    for (Variable variable : model.variables()) {
      String[] last = variable.columns().getLast().split("\\.");
      int[] dims = new int[last.length - 1];
      Arrays.setAll(dims, i -> Integer.parseInt(last[i + 1]));
      double[] values = new double[variable.size()];
      for (int i = 0; i < values.length; i++) {
        values[dims.length == 2 ? i % dims[0] * dims[1] + i / dims[0] : i] = draw[offset++];
      }
      data = data.merge(Data.of("init.json", Map.of(variable.name(), DataValue.of(values, dims))));
    }
    return data;
  }
}
