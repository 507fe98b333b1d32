package org.alea.math.simd;

/** The kernels that have a vector form, and how to exercise each. */
enum Kernel {
  LESS,
  LESS_OR_EQUAL,
  EQUAL,
  SELECT,
  SCALE,
  EXP,
  LOG,
  LOG1P,
  INV_LOGIT,
  LOG_GAMMA,
  DIGAMMA,
  LOG1P_EXP,
  SUM,
  DOT,
  PRODUCT;

  /** Whether it is one operation for each element, so that the vector form saves little. */
  boolean isCheap() {
    return compareTo(EXP) < 0 || this == SUM || this == DOT;
  }

  /** Runs this kernel on x, writing into the two spare columns. */
  void exercise(Columns columns, double[][] out, double[] x, int n) {
    switch (this) {
      case LESS -> columns.less(out[0], x, x, n);
      case LESS_OR_EQUAL -> columns.lessOrEqual(out[0], x, x, n);
      case EQUAL -> columns.equal(out[0], x, x, n);
      case SELECT -> columns.select(out[0], x, x, x, n);
      case SCALE -> columns.scale(out[0], x, x, n);
      case EXP -> columns.exp(out[0], x, n);
      case LOG -> columns.log(out[0], x, n);
      case LOG1P -> columns.log1p(out[0], x, n);
      case INV_LOGIT -> columns.invLogit(out[0], x, n);
      case LOG_GAMMA -> columns.logGamma(out[0], x, n);
      case DIGAMMA -> columns.digamma(out[0], x, n);
      case LOG1P_EXP -> columns.log1pExp(out[0], out[1], x, n);
      case SUM -> out[0][0] = columns.sum(x, n);
      case DOT -> out[0][0] = columns.dot(x, x, n);
      case PRODUCT -> multiply(columns, out[0], x, n);
    }
  }

  /** Reaches every shape of tile, with no work for them where n is 0. */
  private static void multiply(Columns columns, double[] out, double[] x, int n) {
    Factors factors = new Factors();
    factors.left(x, 0, 1, 1);
    factors.right(x, 0, 1);
    factors.into(out, 0, 32, 1);
    columns.addProduct(factors, 5, n / 4, Math.min(n, 29));
    columns.addProduct(factors, Math.min(n, 5), 8 + n / 2, 1);
  }
}
