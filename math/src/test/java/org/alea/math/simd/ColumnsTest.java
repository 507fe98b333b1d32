package org.alea.math.simd;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.math.special.Elementary;
import org.alea.math.special.Polynomials;
import org.junit.jupiter.api.Test;

class ColumnsTest {
  private static final double[] SPECIAL = {
    0,
    0.5,
    1,
    1.5,
    2,
    2.5,
    3,
    3.5,
    7.5,
    8,
    708,
    709.5,
    745,
    746,
    1e300,
    1e-300,
    0x1p53,
    Double.MIN_VALUE,
    Double.MIN_NORMAL,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NaN
  };

  private final Columns plain = Simd.of(Simd.Mode.OFF).columns();
  private final Columns vector = Simd.of(Simd.Mode.ON).columns();

  @Test
  void onLoadsTheVectorKernelsAndOffDoesNot() {
    assumeTrue(Polynomials.FUSED);
    assertEquals(VectorColumns.class, vector.getClass());
    assertEquals(PlainColumns.class, plain.getClass());
  }

  @Test
  void everyVectorKernelGivesTheBitsOfItsTwin() throws ReflectiveOperationException {
    for (Method kernel : Columns.class.getMethods()) {
      if (kernel.getReturnType() != FusedLoop.class) {
        for (int seed = 0; seed < 120; seed++) {
          assertArrayEquals(
              run(kernel, plain, seed), run(kernel, vector, seed), kernel + " " + seed);
        }
      }
    }
  }

  @Test
  void autoForwardsEveryKernelToItsNamesake() throws ReflectiveOperationException {
    Columns auto = Simd.of(Simd.Mode.AUTO).columns();
    for (Method declared : VectorColumns.class.getDeclaredMethods()) {
      Method kernel =
          AdaptiveColumns.class.getDeclaredMethod(declared.getName(), declared.getParameterTypes());
      Method shared = Columns.class.getMethod(kernel.getName(), kernel.getParameterTypes());
      if (kernel.getReturnType() != FusedLoop.class) {
        assertArrayEquals(run(shared, plain, 22), run(shared, auto, 22), kernel.toString());
      }
    }
  }

  @Test
  void aShortRunStartsNoWarmUp() {
    var columns = new AdaptiveColumns(plain, 1000);
    columns.exp(new double[992], new double[992], 992);
    columns.log(new double[992], new double[992], 992);
    assertTrue(columns.settled());
  }

  @Test
  void columnsGiveTheBitsOfTheScalarFunctions() {
    var random = new SplittableRandom(1);
    double[] x = DoubleStream.generate(() -> draw(random, random.nextInt(4))).limit(4000).toArray();
    double[] out = new double[x.length];
    plain.exp(out, x, x.length);
    assertArrayEquals(Arrays.stream(x).map(Elementary::exp).toArray(), out);
    plain.log(out, x, x.length);
    assertArrayEquals(Arrays.stream(x).map(Elementary::log).toArray(), out);
    plain.log1p(out, x, x.length);
    assertArrayEquals(Arrays.stream(x).map(Elementary::log1p).toArray(), out);
    plain.invLogit(out, x, x.length);
    assertArrayEquals(Arrays.stream(x).map(Elementary::invLogit).toArray(), out);
    plain.log1pExp(out, new double[x.length], x, x.length);
    assertArrayEquals(Arrays.stream(x).map(Elementary::log1pExp).toArray(), out);
  }

  /** Returns the result and all the columns afterwards. A third of the runs work in place. */
  private static double[] run(Method kernel, Columns columns, int seed)
      throws ReflectiveOperationException {
    var random = new SplittableRandom(seed);
    if (kernel.getName().equals("addProduct")) {
      return multiply(columns, random, seed % 4);
    }
    int n = seed < 20 ? seed : random.nextInt(300);
    Class<?>[] types = kernel.getParameterTypes();
    var arguments = new Object[types.length];
    int last = 0;
    for (int i = 0; i < types.length - 1; i++) {
      double[] column =
          DoubleStream.generate(() -> draw(random, seed % 4)).limit((n + 7) & -8).toArray();
      arguments[i] = types[i] == double.class ? (Object) draw(random, seed % 4) : column;
      last = types[i] == double.class ? last : i;
    }
    arguments[types.length - 1] = n;
    if (seed % 3 == 0) {
      arguments[last] = arguments[kernel.getName().equals("log1pExp") ? seed % 2 : 0];
    }
    if (kernel.invoke(columns, arguments) instanceof Double result) {
      return new double[] {result};
    }
    return Arrays.stream(arguments)
        .filter(double[].class::isInstance)
        .flatMapToDouble(column -> Arrays.stream((double[]) column, 0, n))
        .toArray();
  }

  private static double[] multiply(Columns columns, SplittableRandom random, int kind) {
    double[] both = DoubleStream.generate(() -> draw(random, kind)).limit(1000).toArray();
    double[] result = DoubleStream.generate(() -> draw(random, kind)).limit(500).toArray();
    int width = random.nextInt(3) == 0 ? 1 : random.nextInt(40);
    Factors factors = new Factors();
    factors.left(both, 3, 21, random.nextInt(1, 3));
    factors.right(both, 100, width);
    factors.into(result, 1, 41, random.nextBoolean() ? 1 : -1);
    columns.addProduct(factors, random.nextInt(11), random.nextInt(21), width);
    return result;
  }

  private static double draw(SplittableRandom random, int kind) {
    double special = SPECIAL[random.nextInt(SPECIAL.length)];
    double near = special + random.nextInt(-1, 2) * Math.ulp(special);
    return switch (kind) {
      case 0 -> random.nextDouble(10);
      case 1 -> random.nextGaussian(0, 20);
      case 2 -> random.nextBoolean() ? special : near;
      default ->
          random.nextBoolean()
              ? Double.longBitsToDouble(random.nextLong())
              : random.nextBoolean() ? special : -special;
    };
  }

  @Test
  void scaleLetsZeroSilenceAnInfiniteOrUndefinedFactor() {
    double[] out = new double[8];
    double[] factors = {Double.NaN, Double.POSITIVE_INFINITY, 3, 0, 0, 0, 0, 0};
    plain.scale(out, new double[] {0, -0.0, 2, 0, 0, 0, 0, 0}, factors, 3);
    assertArrayEquals(new double[] {0, 0, 6, 0, 0, 0, 0, 0}, out);
  }

  @Test
  void log1pExpGivesTheValueAndItsSlope() {
    double[] value = {Math.log(3), -Math.log(3), 0, 1000, Double.NEGATIVE_INFINITY, 0, 0, 0};
    double[] slope = new double[8];
    plain.log1pExp(value, slope, value, 5);
    assertArrayEquals(
        new double[] {Math.log(4), Math.log(4.0 / 3), Math.log(2), 1000, 0, 0, 0, 0}, value, 1e-15);
    assertArrayEquals(new double[] {0.75, 0.25, 0.5, 1, 0, 0, 0, 0}, slope, 1e-15);
  }

  @Test
  void sumsIgnoreThePadding() {
    double[] column = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, Double.NaN, 1, 1, 1, 1, 1};
    assertEquals(55, plain.sum(column, 10));
    assertEquals(385, plain.dot(column, column, 10));
  }

  @Test
  void aFusedLoopGivesTheBitsOfEachKernel() throws ReflectiveOperationException {
    Columns vector = Simd.of(Simd.Mode.ON).columns();
    var random = new SplittableRandom(2);
    for (FusedLoop.Operation operation : FusedLoop.Operation.values()) {
      Method kernel =
          Arrays.stream(Columns.class.getMethods())
              .filter(it -> it.getName().equalsIgnoreCase(operation.name().replace("_", "")))
              .filter(it -> !List.of(it.getParameterTypes()).contains(double.class))
              .findFirst()
              .orElseThrow();
      double[][] columns = new double[kernel.getParameterCount() - 1][400];
      Arrays.stream(columns)
          .forEach(
              it ->
                  Arrays.setAll(
                      it,
                      _ ->
                          random.nextBoolean()
                              ? random.nextInt(2)
                              : draw(random, random.nextInt(4))));
      kernel.invoke(plain, Stream.concat(Arrays.stream(columns), Stream.of(400)).toArray());
      double[] expected = columns[0];
      columns[0] = new double[400];
      var step =
          new FusedLoop.Step(
              operation, 0, IntStream.range(1, columns.length).boxed().toList(), true);
      if (vector.fuse(List.of(step)).run(columns, new double[0], 400)) {
        assertArrayEquals(expected, columns[0], operation.name());
      } else {
        assertEquals(PlainColumns.class, vector.getClass());
      }
    }
  }
}
