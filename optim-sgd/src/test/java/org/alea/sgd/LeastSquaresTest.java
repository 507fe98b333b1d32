package org.alea.sgd;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.alea.host.Fits;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Minibatches reach the same optimum as L-BFGS on the whole table. */
class LeastSquaresTest {
  @ParameterizedTest
  @CsvSource({"sgd, 1", "adam, 10", "lbfgs, 0"})
  void optimizingReachesTheLeastSquaresSolution(String algorithm, int batch, @TempDir Path folder) {
    String program =
        """
        transformed data {
          matrix[200, 3] X;
          vector[200] y;
          for (n in 1:200) {
            X[n] = [1, sin(n), n / 100.0];
            y[n] = X[n] * [2, -1, 0.5]' + cos(7 * n * n);
          }
        }
        parameters { vector[3] beta; }
        model { y ~ normal(X * beta, 1); }
        generated quantities { real off = distance(beta, crossprod(X) \\ (X' * y)); }
        """;
    Fits work = new Fits(folder);
    work.fit("optimize", program, "algorithm=" + algorithm + " batch-size=" + batch);
    assertEquals(0, work.mean("off"), 1e-5);
  }
}
