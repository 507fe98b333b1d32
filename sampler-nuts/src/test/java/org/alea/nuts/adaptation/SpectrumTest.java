package org.alea.nuts.adaptation;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpectrumTest {
  @Test
  void secondDifferencesHaveTheirKnownEigenvalues() {
    double[][] matrix = new double[9][9];
    double[] expected = new double[9];
    for (int i = 0; i < 9; i++) {
      for (int j = 0; j < 9; j++) {
        matrix[i][j] = i == j ? 2 : Math.abs(i - j) == 1 ? -1 : 0;
      }
      expected[i] = 2 - 2 * Math.cos((i + 1) * Math.PI / 10);
    }
    assertArrayEquals(
        expected, Arrays.stream(Spectrum.of(matrix).values()).sorted().toArray(), 1e-14);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 5", "30, 3", "60, 100"})
  void orthonormalVectorsRebuildTheMatrixAtAnyRank(int size, int rank) {
    SplittableRandom random = new SplittableRandom(size);
    double[][] factor = new double[rank][];
    Arrays.setAll(factor, i -> random.doubles(size, -1, 1).toArray());
    double[][] matrix = RowMatrices.gram(factor);
    Spectrum spectrum = Spectrum.of(matrix);
    double[][] rebuilt = RowMatrices.gram(spectrum.scaledVectors(0.5, 0));
    double[][] identity = RowMatrices.gram(spectrum.vectors());
    for (int i = 0; i < size; i++) {
      assertArrayEquals(matrix[i], rebuilt[i], 1e-12);
      identity[i][i] -= 1;
      assertArrayEquals(new double[size], identity[i], 1e-13);
    }
  }
}
