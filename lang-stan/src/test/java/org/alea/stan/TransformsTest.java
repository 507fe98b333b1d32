package org.alea.stan;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The constrained types, held against their inverses and against the definition of a Jacobian. */
class TransformsTest {
  private static final double STEP = 1e-5;

  /** Each type is followed by the columns that determine the rest, counted from 0. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          vector<lower=1>[2];                  0 1
          vector<upper=[1, 2]'>[2];            0 1
          vector<lower=-1, upper=3>[2];        0 1
          vector<offset=1, multiplier=3>[2];   0 1
          ordered[3];                          0 1 2
          positive_ordered[3];                 0 1 2
          simplex[4];                          0 1 2
          row_stochastic_matrix[2, 3];         0 1 2 3
          column_stochastic_matrix[3, 2];      0 1 3 4
          cholesky_factor_corr[3];             1 2 5
          cholesky_factor_cov[3, 2];           0 1 2 4 5
          corr_matrix[4];                      1 2 3 6 7 11
          cov_matrix[3];                       0 1 2 4 5 8
          """)
  void theLogJacobianIsThatOfFiniteDifferences(String type, String free) {
    Model model = Stan.load("parameters { " + type + " x; }");
    int[] columns = Arrays.stream(free.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    double[] position = new Random(1).doubles(columns.length, -1, 1).toArray();
    double[][] slopes = new double[columns.length][];
    for (int i = 0; i < columns.length; i++) {
      double[] moved = position.clone();
      moved[i] += STEP;
      double[] above = Stan.outputs(model, moved);
      moved[i] -= 2 * STEP;
      double[] below = Stan.outputs(model, moved);
      slopes[i] =
          Arrays.stream(columns).mapToDouble(j -> (above[j] - below[j]) / (2 * STEP)).toArray();
    }
    try (Evaluator with = model.open(true);
        Evaluator without = model.open(false)) {
      assertEquals(logDeterminant(slopes), with.logDensity(position), 1e-7);
      assertEquals(0, without.logDensity(position), 0);
    }
  }

  /** By Gram and Schmidt: the volume is the product of the lengths of the orthogonal parts. */
  private static double logDeterminant(double[][] rows) {
    double sum = 0;
    for (int i = 0; i < rows.length; i++) {
      double squared = dot(rows[i], rows[i]);
      sum += 0.5 * Math.log(squared);
      for (int j = i + 1; j < rows.length; j++) {
        double share = dot(rows[j], rows[i]) / squared;
        for (int k = 0; k < rows.length; k++) {
          rows[j][k] -= share * rows[i][k];
        }
      }
    }
    return sum;
  }

  private static double dot(double[] a, double[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          real<lower=0, upper=10>;         7.5
          ordered[3];                      -1 0 4
          array[2] simplex[2];             0.1 0.7 0.9 0.3
          unit_vector[2];                  0.6 -0.8
          sum_to_zero_vector[3];           1 2 -3
          sum_to_zero_matrix[2, 3];        1 -1 2 -2 -3 3
          row_stochastic_matrix[2, 2];     0.1 0.7 0.9 0.3
          column_stochastic_matrix[2, 2];  0.1 0.9 0.7 0.3
          cholesky_factor_corr[2];         1 0.6 0 0.8
          cholesky_factor_cov[3, 2];       1 2 3 0 4 5
          corr_matrix[3];                  1 0.2 -0.3 0.2 1 0.4 -0.3 0.4 1
          cov_matrix[2];                   2 0.5 0.5 3
          """)
  void anInitialValueComesBackAsItWasGiven(String type, String byColumns) {
    Model model = Stan.load("parameters { " + type + " x; }");
    double[] wanted =
        Arrays.stream(byColumns.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
    // The last column, such as x.3.2, is named by the sizes.
    String last = model.variables().getFirst().columns().getLast();
    int[] dims = Arrays.stream(last.split("\\.", -1)).skip(1).mapToInt(Integer::parseInt).toArray();
    int rows = dims.length == 0 ? 1 : dims[0];
    int columns = wanted.length / rows;
    double[] byRows = new double[wanted.length];
    Arrays.setAll(byRows, i -> wanted[i % columns * rows + i / columns]);
    double[] position = unconstrain(model, Map.of("x", DataValue.of(byRows, dims)));
    assertArrayEquals(wanted, Stan.outputs(model, position), 1e-12);
  }

  @Test
  void anInitialValueMustLieInsideBoundsThatOtherParametersSet() {
    Model model = Stan.load("parameters { real a; real<lower=a> b; }");
    assertArrayEquals(
        new double[] {2, Math.log(3)},
        unconstrain(model, Map.of("a", DataValue.of(2.0), "b", DataValue.of(5.0))),
        1e-15);
    Stan.assertRefused(
        "b is 1, but must be at least 2",
        () -> unconstrain(model, Map.of("a", DataValue.of(2.0), "b", DataValue.of(1.0))));
    Stan.assertRefused("boundary", () -> unconstrain(model, Map.of("b", DataValue.of(0.0))));
  }

  @Test
  void aCorrelationFactorKeepsItsDiagonalWhereSquaresWouldCancel() {
    Model model = Stan.load("parameters { cholesky_factor_corr[2] x; }");
    assertEquals(1, Stan.outputs(model, 25)[3] * Math.cosh(25), 1e-13);
  }

  private static double[] unconstrain(Model model, Map<String, DataValue> values) {
    double[] position = new double[model.dimension()];
    try (Evaluator evaluator = model.open(true)) {
      evaluator.unconstrain(Data.of("init.json", values), position);
    }
    return position;
  }
}
