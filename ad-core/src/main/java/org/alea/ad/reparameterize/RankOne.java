package org.alea.ad.reparameterize;

import org.alea.math.linalg.Rows;
import org.alea.math.linalg.SparseCholesky;
import org.alea.math.special.Elementary;

/**
 * Whitens for the precision L L' + a a' without filling L. With u = L⁻¹ a and s = u'u, the symbols
 * are L⁻ᵀ (y + z − u (α u'y + β u'z)), where α = 1 / (1 + s) and β = (1 − √α) / s.
 */
final class RankOne {
  private final double[] constraint;
  private final SparseCholesky factor;
  private final double[] u;
  private final double[] z;
  private final double[] ofU;
  private double alpha;
  private double beta;
  private double alongShift;
  private double alongPoint;

  RankOne(double[] constraint, SparseCholesky factor) {
    this.constraint = constraint;
    this.factor = factor;
    u = new double[constraint.length];
    z = new double[u.length];
    ofU = new double[u.length];
  }

  private double along(double[] vector) {
    return Rows.dot(u, 0, vector, 0, u.length);
  }

  private void subtract(double multiple, double[] from) {
    Rows.addScaled(-multiple, u, 0, from, 0, u.length);
  }

  /** Follows a factorization, and returns what it adds to the log Jacobian. */
  double prepare(double[] shift) {
    System.arraycopy(constraint, 0, u, 0, u.length);
    factor.solve(u);
    alpha = 1 / (1 + along(u));
    beta = alpha / (1 + Math.sqrt(alpha));
    alongShift = along(shift);
    return 0.5 * Elementary.log(alpha);
  }

  /** Turns z into what the shift y is added to. */
  void apply(double[] point) {
    System.arraycopy(point, 0, z, 0, z.length);
    alongPoint = along(point);
    subtract(alpha * alongShift + beta * alongPoint, point);
  }

  /** The inverse of {@link #apply}. */
  void undo(double[] point) {
    subtract(-alpha * alongShift, point);
    subtract(-beta * along(point) / Math.sqrt(alpha), point);
  }

  /** Turns two copies of the sum's adjoint into those of z and of y, and adds to that of L. */
  void pullBack(double[] ofPoint, double[] ofShift, double[] shift, boolean jacobian) {
    double along = along(ofPoint);
    double root = Math.sqrt(alpha);
    double betaSlope = -alpha * alpha * (1 + 0.5 * root) / ((1 + root) * (1 + root));
    double ofS =
        along * (alpha * alpha * alongShift - betaSlope * alongPoint)
            - (jacobian ? 0.5 * alpha : 0);
    double removed = alpha * alongShift + beta * alongPoint;
    for (int i = 0; i < u.length; i++) {
      ofU[i] = 2 * ofS * u[i] - removed * ofPoint[i] - along * (alpha * shift[i] + beta * z[i]);
    }
    factor.solveTransposed(ofU);
    factor.subtractFromAdjoint(ofU, u);
    subtract(beta * along, ofPoint);
    subtract(alpha * along, ofShift);
  }
}
