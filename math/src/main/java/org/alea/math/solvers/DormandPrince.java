package org.alea.math.solvers;

/**
 * The explicit Runge-Kutta pair of orders 5 and 4 by Dormand and Prince, for systems that are not
 * stiff, with its continuous extension of order 4 (Hairer, Nørsett and Wanner, Solving Ordinary
 * Differential Equations I, II.5 and II.6).
 *
 * <p>The first step, the error norm and the step control are those behind Stan's ode_rk45, so that
 * a program with loose tolerances has the same density here as there.
 */
public final class DormandPrince extends OdeSolver {
  private static final double FIRST_STEP = 0.1;
  private static final double SAFETY = 0.9;
  private static final double MOST_CHANGE = 5;
  private static final double LEAST_ERROR = 1.0 / 3125;

  private final double[] k2;
  private final double[] k3;
  private final double[] k4;
  private final double[] k5;
  private final double[] k6;
  private double[] k1;
  private double[] k7;
  private double[] before;
  private double[] after;
  private double taken;
  private double proposed;

  /** A solver for this system. */
  public DormandPrince(Sensitivities system) {
    super(system);
    k1 = new double[system.size];
    k2 = new double[system.size];
    k3 = new double[system.size];
    k4 = new double[system.size];
    k5 = new double[system.size];
    k6 = new double[system.size];
    k7 = new double[system.size];
    before = new double[system.size];
    after = new double[system.size];
  }

  @Override
  void begin(double[] state) {
    System.arraycopy(state, 0, after, 0, system.size);
    system.slope(time, after, k7);
    proposed = FIRST_STEP;
  }

  @Override
  void step() {
    double[] spare = before;
    before = after;
    after = spare;
    spare = k1;
    k1 = k7;
    k7 = spare;
    while (true) {
      double next = timeAfter(proposed);
      taken = next - time;
      stages(taken, next);
      double error = error(taken);
      if (error <= 1) {
        time = next;
        double growth = error < 0.5 ? SAFETY * Math.pow(Math.max(error, LEAST_ERROR), -0.2) : 1;
        proposed = taken * growth;
        return;
      }
      double shrinkage = SAFETY / Math.cbrt(error);
      proposed =
          Math.min(taken, proposed) * (shrinkage > 1 / MOST_CHANGE ? shrinkage : 1 / MOST_CHANGE);
    }
  }

  private void stages(double h, double next) {
    double[] y = before;
    double[] z = after;
    for (int i = 0; i < z.length; i++) {
      z[i] = y[i] + h * (1.0 / 5 * k1[i]);
    }
    system.slope(time + h / 5, z, k2);
    for (int i = 0; i < z.length; i++) {
      z[i] = y[i] + h * (3.0 / 40 * k1[i] + 9.0 / 40 * k2[i]);
    }
    system.slope(time + h * 0.3, z, k3);
    for (int i = 0; i < z.length; i++) {
      z[i] = y[i] + h * (44.0 / 45 * k1[i] - 56.0 / 15 * k2[i] + 32.0 / 9 * k3[i]);
    }
    system.slope(time + h * 0.8, z, k4);
    for (int i = 0; i < z.length; i++) {
      double early = 19372.0 / 6561 * k1[i] - 25360.0 / 2187 * k2[i];
      z[i] = y[i] + h * (early + 64448.0 / 6561 * k3[i] - 212.0 / 729 * k4[i]);
    }
    system.slope(time + h * (8.0 / 9), z, k5);
    for (int i = 0; i < z.length; i++) {
      double early = 9017.0 / 3168 * k1[i] - 355.0 / 33 * k2[i] + 46732.0 / 5247 * k3[i];
      z[i] = y[i] + h * (early + 49.0 / 176 * k4[i] - 5103.0 / 18656 * k5[i]);
    }
    system.slope(next, z, k6);
    for (int i = 0; i < z.length; i++) {
      double early = 35.0 / 384 * k1[i] + 500.0 / 1113 * k3[i] + 125.0 / 192 * k4[i];
      z[i] = y[i] + h * (early - 2187.0 / 6784 * k5[i] + 11.0 / 84 * k6[i]);
    }
    system.slope(next, z, k7);
  }

  /** The largest ratio of an element's error to its tolerance, or NaN. */
  private double error(double h) {
    long largest = 0;
    for (int i = 0; i < after.length; i++) {
      double early = 71.0 / 57600 * k1[i] - 71.0 / 16695 * k3[i] + 71.0 / 1920 * k4[i];
      double error = h * (early - 17253.0 / 339200 * k5[i] + 22.0 / 525 * k6[i] - k7[i] * 0.025);
      double magnitude = Math.abs(before[i]) + h * Math.abs(k1[i]);
      double ratio = Math.abs(error) / (absoluteTolerance + relativeTolerance * magnitude);
      // Without a sign, the bits are in the order of the numbers, with NaN last.
      largest = Math.max(largest, Double.doubleToRawLongBits(ratio) & Long.MAX_VALUE);
    }
    return Double.longBitsToDouble(largest);
  }

  @Override
  void interpolate(double when, double[] states, int offset) {
    double h = taken;
    double rest = (time - when) / h;
    double done = 1 - rest;
    for (int i = 0; i < after.length; i++) {
      double change = after[i] - before[i];
      double quadratic = h * k1[i] - change;
      double cubic = change - h * k7[i] - quadratic;
      double quartic =
          -12715105075.0 / 11282082432.0 * k1[i]
              + 87487479700.0 / 32700410799.0 * k3[i]
              - 10690763975.0 / 1880347072.0 * k4[i]
              + 701980252875.0 / 199316789632.0 * k5[i]
              - 1453857185.0 / 822651844.0 * k6[i]
              + 69997945.0 / 29380423.0 * k7[i];
      states[offset + i] =
          before[i] + done * (change + rest * (quadratic + done * (cubic + rest * h * quartic)));
    }
  }
}
