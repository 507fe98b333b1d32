package org.alea.dsl.usage;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.api.InputException;
import org.alea.dsl.Density;
import org.alea.dsl.Int;
import org.alea.dsl.IntArray;
import org.alea.dsl.Library;
import org.alea.dsl.Matrix;
import org.alea.dsl.Real;
import org.alea.dsl.RealFunction;
import org.alea.dsl.RealFunction.Mode;
import org.alea.dsl.Vector;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class RealFunctionTest {
  private static final double[] POINT = {0.7, -0.4, 1.3, 0.2};

  private static Real textbook(Vector x) {
    return x.get(0).log().plus(x.get(0).times(x.get(1))).minus(x.get(1).sin());
  }

  @ParameterizedTest
  @EnumSource
  void bothModesGiveTheTextbookGradient(Mode mode) {
    double[] gradient = new double[2];
    double value =
        RealFunction.of(2, RealFunctionTest::textbook).value(new double[] {2, 5}, gradient, mode);
    assertEquals(Math.log(2) + 10 - Math.sin(5), value, 1e-14);
    assertArrayEquals(new double[] {5.5, 2 - Math.cos(5)}, gradient, 1e-14);
  }

  /** A positive definite matrix, large enough that kernels and not scalar code work on it. */
  private static Matrix covariance(Vector x) {
    Matrix root = Matrix.tabulate(9, 4, (i, j) -> x.get(j).times(i.plus(j).toReal()).sin());
    return root.times(root.transpose()).plus(Library.matrix("identity_matrix", Int.of(9)));
  }

  private static Vector waves(Vector x) {
    return Vector.tabulate(9, i -> x.get(1).times(i.toReal()).cos());
  }

  private static Named<Function<Vector, Real>> of(String name, Function<Vector, Real> function) {
    return Named.of(name, function);
  }

  static Stream<Named<Function<Vector, Real>>> functions() {
    return Stream.of(
        of("scalars", x -> x.get(0).pow(x.get(2)).over(x.get(1).abs().log1p()).tanh().logGamma()),
        of("vectors", x -> x.exp().over(x.square().plus(1)).softmax().dot(x).plus(x.logSumExp())),
        of("nested sums", x -> Real.sum(4, i -> Real.sum(i, j -> x.get(i).times(x.get(j))).cos())),
        of("gather", x -> x.get(IntArray.of(3, 3, 0)).times(x.slice(1, 4)).mean()),
        of("list", x -> Vector.of(List.of(x.get(2), Real.of(2), x.sum())).square().sum()),
        of(
            "recurrence",
            x -> Vector.recurrence(x.size(), x.get(0), (p, i) -> p.times(x.get(i)).exp()).sum()),
        of("branch", x -> x.map(v -> v.lessThan(0).choose(v::square, v::log)).sum()),
        of("product", x -> covariance(x).times(covariance(x)).times(waves(x)).mean()),
        of("cholesky", x -> covariance(x).cholesky().column(2).dot(waves(x))),
        of("solve", x -> covariance(x).solve(waves(x)).square().sum()),
        of("determinant", x -> Library.real("log_determinant", covariance(x))),
        of("eigenvalues", x -> Library.vector("eigenvalues_sym", covariance(x)).get(8)),
        of("sort", x -> Library.vector("sort_asc", x).dot(Vector.of(1, 2, 3, 4))),
        of("density", x -> Density.multiNormal(waves(x), covariance(x)).logDensity(waves(x).exp())),
        of("tail", x -> Density.gamma(x.get(0), x.get(2)).logCcdf(x.get(3))));
  }

  @ParameterizedTest
  @MethodSource("functions")
  void bothModesAgreeWithFiniteDifferences(Function<Vector, Real> definition) {
    double[] forward = new double[POINT.length];
    double[] reverse = new double[POINT.length];
    RealFunction f = RealFunction.of(POINT.length, definition);
    assertEquals(f.value(POINT), f.value(POINT, forward, Mode.FORWARD), 1e-11);
    assertEquals(f.value(POINT), f.value(POINT, reverse, Mode.REVERSE), 1e-11);
    assertArrayEquals(reverse, forward, 1e-10);
    double[] direction = {1, -2, 0.5, 3};
    double slope = (f.value(moved(direction, 1e-6)) - f.value(moved(direction, -1e-6))) / 2e-6;
    assertEquals(slope, f.derivative(POINT, direction), 1e-6 * (1 + Math.abs(slope)));
    RealFunction tape = RealFunction.of(4, definition, Models.SETTINGS.withGradient("tape"));
    assertEquals(slope, tape.derivative(POINT, direction), 1e-6 * (1 + Math.abs(slope)));
  }

  private static double[] moved(double[] direction, double step) {
    return IntStream.range(0, POINT.length)
        .mapToDouble(i -> POINT[i] + step * direction[i])
        .toArray();
  }

  @Test
  void indicesCountFromZeroAndMatricesAreGivenByRows() {
    Matrix a = Matrix.of(new double[][] {{1, 2, 3}, {4, 5, 6}});
    Function<Vector, Real> mixed =
        x -> a.times(x).get(1).plus(a.get(0, 2).times(100)).plus(a.toVector().get(1).times(1000));
    assertEquals(32 + 300 + 4000, RealFunction.of(3, mixed).value(new double[] {1, 2, 3}));
  }

  @ParameterizedTest
  @EnumSource
  void aBranchThatIsNotTakenSpoilsNothing(Mode mode) {
    RealFunction f =
        RealFunction.of(
            2,
            x ->
                Real.sum(2, i -> i.greaterThan(0).choose(() -> x.get(i.minus(1)), () -> Real.of(0)))
                    .plus(x.get(1).greaterThan(0).choose(x.get(1).log(), x.get(1).times(3))));
    double[] gradient = new double[2];
    assertEquals(7, f.value(new double[] {7, 0}, gradient, mode));
    assertArrayEquals(new double[] {1, 3}, gradient);
  }

  @ParameterizedTest
  @EnumSource
  void outsideTheDomainIsNaNAndTheFunctionLivesOn(Mode mode) {
    RealFunction f =
        RealFunction.of(2, x -> Density.normal(0, x.get(1)).logDensity(x.get(0).log()));
    double[] gradient = new double[2];
    for (double[] outside : new double[][] {{1, -1}, {-1, 1}}) {
      assertEquals(Double.NaN, f.value(outside));
      assertEquals(Double.NaN, f.value(outside, gradient, mode));
      assertArrayEquals(new double[] {Double.NaN, Double.NaN}, gradient);
    }
    assertEquals(-Math.log(2 * Math.PI) / 2, f.value(new double[] {1, 1}, gradient, mode), 1e-15);
    assertArrayEquals(new double[] {0, -1}, gradient, 1e-15);
    RealFunction log = RealFunction.of(1, x -> x.get(0).log());
    assertEquals(Double.NEGATIVE_INFINITY, log.value(new double[1], new double[1], mode));
  }

  @ParameterizedTest
  @EnumSource
  void aLongChainWithSharedLinksCompiles(Mode mode) {
    Function<Vector, Real> chain =
        x -> {
          Real value = x.get(0);
          for (int i = 0; i < 500; i++) {
            value = value.times(0.5).plus(value.times(0.5)).plus(x.get(1));
          }
          return value;
        };
    double[] gradient = new double[2];
    assertEquals(1001, RealFunction.of(2, chain).value(new double[] {1, 2}, gradient, mode), 1e-9);
    assertArrayEquals(new double[] {1, 500}, gradient, 1e-9);
  }

  @Test
  void aFunctionOfNothingHasAValue() {
    RealFunction f = RealFunction.of(0, x -> x.sum().plus(3));
    assertEquals(3, f.value(new double[0], new double[0], Mode.FORWARD));
    assertEquals(3, f.value(new double[0], new double[0], Mode.REVERSE));
  }

  @Test
  void threadsShareOneFunction() {
    RealFunction f = RealFunction.of(2, RealFunctionTest::textbook);
    IntStream.range(1, 2000)
        .parallel()
        .forEach(
            i -> {
              double[] gradient = new double[2];
              f.value(new double[] {i, 1}, gradient, Mode.values()[i % 2]);
              assertArrayEquals(new double[] {1.0 / i + 1, i - Math.cos(1)}, gradient, 1e-12);
            });
  }

  @Test
  void wrongLengthsAreRefused() {
    RealFunction f = RealFunction.of(1, RealFunctionTest::textbook);
    assertEquals(
        "the point has 2 elements, but the function takes 1",
        assertThrows(IllegalArgumentException.class, () -> f.value(new double[2])).getMessage());
    String message = assertThrows(InputException.class, () -> f.value(new double[1])).getMessage();
    assertTrue(
        message.matches(
            "RealFunctionTest.java, line \\d+: index 1 is out of range: expected 0 to 0"),
        message);
  }
}
