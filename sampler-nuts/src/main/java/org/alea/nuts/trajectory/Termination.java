package org.alea.nuts.trajectory;

/**
 * The generalized U-turn criterion: a span goes on while the sum of its momenta points the same way
 * as the momentum at both of its ends.
 */
final class Termination {
  private Termination() {}

  /** Joins two neighbouring leaves, and writes their sum. */
  static boolean leavesTurn(double[] first, double[] second, double[] sum) {
    double atFirst = 0;
    double atSecond = 0;
    for (int i = 0; i < sum.length; i++) {
      double both = first[i] + second[i];
      sum[i] = both;
      atFirst += both * first[i];
      atSecond += both * second[i];
    }
    return !(atFirst > 0 && atSecond > 0);
  }

  /**
   * Joins two neighbouring spans, the older from a to b and the newer from c to d, and adds the
   * older's sum to the newer's. As in Stan, a to c and b to d are checked beside a to d: in a
   * nearly Gaussian posterior a full orbit can hide between the ends.
   */
  static boolean spansTurn(
      double[] a, double[] b, double[] olderSum, double[] c, double[] d, double[] newerSum) {
    double wholeAtA = 0;
    double wholeAtD = 0;
    double olderAtA = 0;
    double olderAtC = 0;
    double newerAtB = 0;
    double newerAtD = 0;
    for (int i = 0; i < newerSum.length; i++) {
      double atA = a[i];
      double atB = b[i];
      double atC = c[i];
      double atD = d[i];
      double whole = olderSum[i] + newerSum[i];
      double older = olderSum[i] + atC;
      double newer = newerSum[i] + atB;
      newerSum[i] = whole;
      wholeAtA += whole * atA;
      wholeAtD += whole * atD;
      olderAtA += older * atA;
      olderAtC += older * atC;
      newerAtB += newer * atB;
      newerAtD += newer * atD;
    }
    return !(wholeAtA > 0
        && wholeAtD > 0
        && olderAtA > 0
        && olderAtC > 0
        && newerAtB > 0
        && newerAtD > 0);
  }
}
