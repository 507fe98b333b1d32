package org.alea.math.linalg;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MirrorTest {
  private static final int AT = 3;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3, 4, 5, 8, 11, 13})
  void eachMoveWritesOneTriangleAndNoMore(int n) {
    double[] whole = new double[AT + n * n];
    double[] lower = new double[n * n];
    double[] upper = new double[n * n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        whole[AT + i * n + j] = 1 + i * n + j;
        lower[i * n + j] = j <= i ? whole[AT + i * n + j] : 0;
        upper[j * n + i] = lower[i * n + j];
      }
    }
    double[] up = new double[n * n];
    Mirror.up(whole, AT, n, up);
    assertArrayEquals(upper, up);
    double[] down = new double[n * n];
    Mirror.down(up, n, down);
    assertArrayEquals(lower, down);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 4, 5, 8, 11, 13})
  void asymmetryCountsEachPairOnce(int n) {
    for (int place = 0; place < n * n; place++) {
      double[] a = new double[AT + n * n];
      boolean diagonal = place % (n + 1) == 0;
      a[AT + place] = -2;
      assertEquals(diagonal ? 0 : 2, Mirror.asymmetry(a, AT, n));
      a[AT + place] = Double.NaN;
      assertEquals(diagonal ? 0 : Double.NaN, Mirror.asymmetry(a, AT, n));
    }
  }
}
