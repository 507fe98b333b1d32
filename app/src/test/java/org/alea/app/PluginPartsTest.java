package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.alea.formats.StanCsv;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The kinds of plugin that algorithms are composed of, built outside the reactor. Each shows that
 * its option arrived.
 */
class PluginPartsTest {
  private static final String PROGRAM = "parameters { real x; } model { x ~ normal(3, 2); }";
  private static final String OPTIMIZER =
      """
      public class Stride implements Optimizer {
        static final Option<Double> SHORT = Option.real("short-by", 0, "where it stops");
        public String name() { return "stride"; }
        public List<Option<?>> options() { return List.of(SHORT); }
        public Ascent start(
            Objective objective, double[] x, Options options, java.util.random.RandomGenerator r) {
          return new Ascent() {
            public Status step() {
              double[] gradient = new double[1];
              objective.value(x, gradient);
              x[0] += 4 * gradient[0] - options.get(SHORT);
              return Status.CONVERGED;
            }
            public double[] position() { return x; }
          };
        }
      }
      """;
  private static final String FAMILY =
      """
      public class Rigid implements VariationalFamily {
        static final Option<Double> WIDTH = Option.real("width", 1, "the fixed sd").above(0);
        public String name() { return "rigid"; }
        public List<Option<?>> options() { return List.of(WIDTH); }
        public Approximation near(double[] mean, InverseMetric covariance, Options options) {
          return new Member(mean, options.get(WIDTH));
        }
        record Member(double[] mean, double sd) implements Approximation {
          public int dimension() { return 1; }
          public int parameters() { return 1; }
          public double transform(double[] offset, double[] noise, double[] position) {
            position[0] = mean[0] + sd * (offset[0] + noise[0]);
            return Math.log(sd);
          }
          public void addGradient(double[] offset, double[] noise, double[] slope, double[] sum) {
            sum[0] += sd * slope[0];
          }
          public Approximation moved(double[] offset) {
            return new Member(new double[] {mean[0] + sd * offset[0]}, sd);
          }
          public InverseMetric covariance() {
            return InverseMetric.ofDiagonal(new double[] {sd * sd});
          }
        }
      }
      """;
  private static final String EXPECTATION =
      """
      public class Rotated implements Expectation {
        static final Option<Double> AT = Option.real("at", 0.5, "a shift of the points");
        public String name() { return "rotated"; }
        public List<Option<?>> options() { return List.of(AT); }
        public Points points(int dimension, Options options, java.util.random.RandomGenerator r) {
          System.setProperty("outside.rotated", "" + options.get(AT));
          return point -> Arrays.setAll(point, i -> (r.nextDouble() + options.get(AT)) % 1);
        }
      }
      """;

  @TempDir private Path plugins;
  private Workspace work;

  @BeforeEach
  void openAFolder(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  private void fit(String plugin, String command, String flags) throws IOException {
    OutsideJar.compile(work.folder(), plugin).write(plugins.resolve("part.jar"));
    Object[] common = {"--plugins", plugins, "--seed", 1, "--output", work.fit()};
    work.run(command, PROGRAM, Workspace.join(common, (Object[]) flags.split(" "))).succeeded();
  }

  @Test
  void anOptimizerFindsTheMode() throws IOException {
    fit(OPTIMIZER, "optimize", "--algorithm stride --short-by 0.25");
    StanCsv optimum = StanCsv.read(work.fit().resolve("optimum.csv"));
    assertEquals(2.75, optimum.values()[optimum.columns().indexOf("x")][0], 1e-12);
  }

  @Test
  void aFamilyIsFitted() throws IOException {
    fit(FAMILY, "variational", "--family rigid --width 0.5 --resample off");
    assertEquals(3, work.mean("x"), 0.2);
    assertEquals(0.5, work.sd("x"), 0.05);
  }

  @Test
  void anExpectationSuppliesTheDraws() throws IOException {
    fit(EXPECTATION, "variational", "--expectation rotated --at 0.25");
    assertEquals("0.25", System.clearProperty("outside.rotated"));
    assertEquals(3, work.mean("x"), 0.3);
    assertEquals(2, work.sd("x"), 0.2);
    assertTrue(PluginRun.of("variational", "--help", "--plugins", plugins).out().contains("--at="));
  }
}
