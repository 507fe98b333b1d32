package org.alea.lbfgs;

import java.util.Arrays;
import org.alea.api.Ascent;
import org.alea.api.Objective;

/**
 * One climb. It has converged when the curvature promises no more than the tolerance, and a search
 * along the gradient itself, which trusts no curvature, finds no more either.
 */
final class LbfgsAscent implements Ascent {
  private static final int MOST_IDLE_STEPS = 10;

  /** A step far longer than the last may land where a transform is flat. */
  private static final double MOST_GROWTH = 4;

  /** What is still called convergence when rounding ends the climb early. */
  private static final double NEGLIGIBLE_RISE = 1e-6;

  private final LineSearch line;
  private final Curvature curvature;
  private final double smallRise;
  private final double[] direction;
  private final double[] fall;
  private Trial here;
  private Trial spare;
  private double reach = 1;
  private int idleSteps;

  LbfgsAscent(Objective objective, double[] point, int history, double tolerance) {
    line = new LineSearch(objective);
    curvature = new Curvature(point.length, history);
    smallRise = tolerance * tolerance / 2;
    direction = new double[point.length];
    fall = new double[point.length];
    spare = new Trial(new double[point.length]);
    here = new Trial(point);
    here.value = objective.value(point, here.gradient);
  }

  @Override
  public Status step() {
    if (largest(here.gradient) == 0) {
      return Status.CONVERGED;
    }
    double before = here.value;
    double promised = Double.POSITIVE_INFINITY;
    if (!curvature.isEmpty()) {
      curvature.solve(here.gradient, direction);
      promised = Math.abs(Curvature.dot(here.gradient, direction)) / 2;
      boolean worthwhile = promised > smallRise && idleSteps < MOST_IDLE_STEPS;
      if (worthwhile && move(Math.min(1, MOST_GROWTH * reach / largest(direction)))) {
        idleSteps = here.value - before > here.rounding() ? 0 : idleSteps + 1;
        return Status.CLIMBING;
      }
    }
    double negligible = Math.max(smallRise, NEGLIGIBLE_RISE) + here.rounding();
    boolean first = curvature.isEmpty();
    if (promised > negligible) {
      curvature.forget();
    }
    boolean moved = moveAlongGradient();
    if (here.value - before > smallRise + here.rounding() || (first && moved && idleSteps == 0)) {
      idleSteps = curvature.isEmpty() ? 1 : 0;
      return Status.CLIMBING;
    }
    boolean level = promised <= negligible || (first && isLevel(negligible));
    return level ? Status.CONVERGED : Status.STALLED;
  }

  /**
   * With no curvature known: whether the gradient is negligible over the coordinates' last bits.
   */
  private boolean isLevel(double negligible) {
    return largest(here.gradient) * Math.max(1, largest(here.point)) * 1e-3 <= negligible;
  }

  private boolean moveAlongGradient() {
    double largest = largest(here.gradient);
    Arrays.setAll(direction, i -> here.gradient[i] / largest);
    return move(1);
  }

  private boolean move(double first) {
    if (!line.search(here, direction, first, spare)) {
      return false;
    }
    for (int i = 0; i < direction.length; i++) {
      direction[i] = spare.point[i] - here.point[i];
      fall[i] = here.gradient[i] - spare.gradient[i];
    }
    curvature.add(direction, fall);
    reach = Math.max(Math.max(1, reach / 2), largest(direction));
    Trial left = here;
    here = spare;
    spare = left;
    return true;
  }

  private static double largest(double[] values) {
    double largest = 0;
    for (double value : values) {
      largest = Math.max(largest, Math.abs(value));
    }
    return largest;
  }

  @Override
  public double[] position() {
    return here.point;
  }
}
