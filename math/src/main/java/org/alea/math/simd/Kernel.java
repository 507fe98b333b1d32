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
  DOT;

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
    }
  }
}
