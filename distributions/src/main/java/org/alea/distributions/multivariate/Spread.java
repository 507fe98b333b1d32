package org.alea.distributions.multivariate;

import org.alea.ad.define.Tensor;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Factorizations;

/** How a matrix argument gives the spread of a distribution. */
enum Spread {
  COVARIANCE("", "the covariance matrix"),
  CHOLESKY("_cholesky", "the Cholesky factor"),
  PRECISION("_prec", "the precision matrix");

  private final String suffix;
  private final String role;

  Spread(String suffix, String role) {
    this.suffix = suffix;
    this.role = role;
  }

  /** What this adds to the name of a distribution. */
  String suffix() {
    return suffix;
  }

  /** Checks the matrix, and returns its stored lower Cholesky factor. */
  Tensor factor(Checks checks, Tensor matrix) {
    return factor(checks, role, matrix);
  }

  /** As {@link #factor(Checks, Tensor)}, for a matrix that messages call something else. */
  Tensor factor(Checks checks, String what, Tensor matrix) {
    if (this != CHOLESKY) {
      return Factorizations.symmetricCholesky(checks, what, matrix);
    }
    Tensor stored = checks.code().store(matrix);
    checks.choleskyFactor(what, stored);
    return stored;
  }
}
