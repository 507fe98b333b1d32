package org.alea.math.linalg;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The blocked kernels against the textbook's triple loop, at sizes on both sides of each tile. */
class DenseKernelsTest {
  private final Random random = new Random(1);
  private final Product product = new Product();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 31, 60, 131})
  void productsMatchTheTripleLoop(int inner) {
    for (int rows : new int[] {1, 3, 4, 9}) {
      for (int columns = 1; columns <= 35; columns++) {
        double[] a = normals(rows * inner);
        double[] b = normals(inner * columns);
        double[] c = new double[rows * columns];
        product.left(a, 0, inner, 1).right(b, 0, columns).into(c, 0, columns);
        product.add(rows, inner, columns);
        assertArrayEquals(times(a, b, rows, inner, columns), c, 1e-12);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 31, 60, 131})
  void choleskyRecoversTheFactorAndInvertsItsSquare(int n) {
    double[] lower = lowerTriangle(n);
    double[] a = times(lower, transpose(lower, n), n, n, n);
    double[] found = normals(n * n);
    Cholesky cholesky = new Cholesky(product);
    assertTrue(cholesky.factor(a, 0, n, found));
    assertArrayEquals(lower, found, 1e-12);

    cholesky.invert(lower, 0, n, found);
    double[] identity = times(a, found, n, n, n);
    for (int i = 0; i < n * n; i++) {
      assertEquals(i % (n + 1) == 0 ? 1 : 0, identity[i], 1e-11);
    }
  }

  /** A change D of L changes A by D L' + L D', and both adjoints must price it alike. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 31, 60, 131})
  void choleskysAdjointIsTheTransposeOfItsDerivative(int n) {
    double[] lower = lowerTriangle(n);
    double[] change = lowerTriangle(n);
    double[] lowerAdjoint = normals(n * n);
    double[] adjoint = new double[n * n];
    new Cholesky(product).addAdjoint(lower, 0, n, lowerAdjoint, adjoint, 0);
    double[] half = times(change, transpose(lower, n), n, n, n);
    double viaFactor = 0;
    double viaMatrix = 0;
    for (int i = 0; i < n * n; i++) {
      viaFactor += lowerAdjoint[i] * change[i];
      viaMatrix += adjoint[i] * (half[i] + half[i % n * n + i / n]);
    }
    assertEquals(viaFactor, viaMatrix, 1e-10);
  }

  @Test
  void choleskyRefusesAnIndefiniteMatrix() {
    assertFalse(new Cholesky(product).factor(new double[] {1, 2, 2, 1}, 0, 2, new double[4]));
    assertFalse(new Cholesky(product).factor(new double[] {Double.NaN}, 0, 1, new double[1]));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 31, 60, 131})
  void substitutionUndoesAProduct(int n) {
    double[] lower = lowerTriangle(n);
    Triangular triangular = new Triangular(product);
    for (int m : new int[] {1, 2, 11}) {
      double[] x = normals(n * m);
      double[] b = times(lower, x, n, n, m);
      triangular.of(lower, 0, n).solveLower(b, m, false);
      assertArrayEquals(x, b, 1e-11);
      b = times(transpose(lower, n), x, n, n, m);
      triangular.ofTranspose(lower, 0, n).solveUpper(b, m, false);
      assertArrayEquals(x, b, 1e-11);
    }
  }

  private double[] normals(int count) {
    return random.doubles(count).map(_ -> random.nextGaussian()).toArray();
  }

  private double[] lowerTriangle(int n) {
    double[] lower = new double[n * n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < i; j++) {
        lower[i * n + j] = random.nextGaussian() / n;
      }
      lower[i * n + i] = 1 + random.nextDouble();
    }
    return lower;
  }

  private static double[] transpose(double[] a, int n) {
    double[] result = new double[n * n];
    for (int i = 0; i < n * n; i++) {
      result[i] = a[i % n * n + i / n];
    }
    return result;
  }

  private static double[] times(double[] a, double[] b, int rows, int inner, int columns) {
    double[] c = new double[rows * columns];
    for (int i = 0; i < c.length; i++) {
      for (int k = 0; k < inner; k++) {
        c[i] += a[i / columns * inner + k] * b[k * columns + i % columns];
      }
    }
    return c;
  }
}
