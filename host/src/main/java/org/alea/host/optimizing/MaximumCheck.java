package org.alea.host.optimizing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.alea.api.Evaluator;
import org.alea.api.InferenceException;
import org.alea.api.Variable;
import org.alea.host.run.Run;

/**
 * Looks far beyond the end of a climb. A gradient also vanishes on the way to infinity, as in a
 * logistic regression whose classes are separated. A parameter that only nears its bound is fine.
 */
final class MaximumCheck {
  private static final int MOST_COORDINATES = 100;
  private static final double STRIDE = 10;
  private static final double HUGE = 1e100;

  private final Run run;
  private final Evaluator evaluator;
  private final double[] position;
  private final double lowest;

  MaximumCheck(Run run, Evaluator evaluator, double[] position, double value) {
    this.run = run;
    this.evaluator = evaluator;
    this.position = position;
    lowest = value - 1e-7 - 64 * Math.ulp(value);
  }

  /**
   * Tries the direction of the last steps, and the largest coordinates.
   *
   * @return a warning if the maximum is not unique
   * @throws InferenceException if it is at infinity
   */
  List<String> check(double[] earlier) {
    List<String> flat = new ArrayList<>();
    for (int i : largestFirst(position)) {
      if (Math.abs(position[i]) > HUGE || overflows(i)) {
        throw unbounded(i);
      }
      double[] step = new double[position.length];
      step[i] = Math.copySign(Math.max(STRIDE, Math.abs(position[i])), position[i]);
      if (isFlat(step, i)) {
        flat.add(run.model().coordinateName(i));
      }
    }
    double[] travel = new double[position.length];
    Arrays.setAll(travel, i -> position[i] - earlier[i]);
    if (flat.isEmpty() && Arrays.stream(travel).anyMatch(x -> Math.abs(x) > 1e-3)) {
      int leading = largestFirst(travel)[0];
      if (isFlat(travel, leading)) {
        flat.add(run.model().coordinateName(leading));
      }
    }
    return flat.isEmpty()
        ? List.of()
        : List.of(
            "The maximum is not unique: the density is level along %s. Add a prior."
                .formatted(String.join(", ", flat.subList(0, Math.min(5, flat.size())))));
  }

  /** Whether the density is level both ways. If it only never falls ahead, there is no maximum. */
  private boolean isFlat(double[] step, int leading) {
    if (!holds(step, 1) || !holds(step, 4) || !runsAway(step)) {
      return false;
    }
    double back = 4 * Math.max(1, Math.abs(position[leading] / step[leading]));
    if (!holds(step, -back)) {
      throw unbounded(leading);
    }
    return true;
  }

  /** A positive parameter that rises for ever is stopped by the range of the exponential. */
  private boolean overflows(int coordinate) {
    return Math.abs(position[coordinate]) > Math.log(HUGE)
        && Arrays.stream(parameters(position)).anyMatch(x -> Math.abs(x) > HUGE);
  }

  private boolean holds(double[] step, double times) {
    return evaluator.logDensity(along(step, times)) >= lowest;
  }

  /** Whether some parameter moves no less in later strides than in the first. */
  private boolean runsAway(double[] step) {
    double[] here = parameters(position);
    double[] near = parameters(along(step, 1));
    double[] far = parameters(along(step, 4));
    double least = 1e-3 * Arrays.stream(step).map(Math::abs).max().orElse(0);
    for (int i = 0; i < here.length; i++) {
      double later = Math.abs(far[i] - near[i]);
      if (later > least && later >= 2 * Math.abs(near[i] - here[i])) {
        return true;
      }
    }
    return false;
  }

  /** The constrained parameters at a point. */
  double[] parameters(double[] point) {
    double[] outputs = run.columns().newOutputs();
    evaluator.outputs(point, run.streams(1).stream(0, "horizon"), outputs);
    int count =
        run.model().variables().stream()
            .filter(variable -> variable.role() == Variable.Role.PARAMETER)
            .mapToInt(Variable::size)
            .sum();
    return Arrays.copyOf(outputs, count);
  }

  private double[] along(double[] step, double times) {
    double[] point = new double[position.length];
    Arrays.setAll(point, i -> position[i] + times * step[i]);
    return point;
  }

  private static int[] largestFirst(double[] values) {
    return IntStream.range(0, values.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -Math.abs(values[i])))
        .limit(MOST_COORDINATES)
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private InferenceException unbounded(int coordinate) {
    return new InferenceException(
        "there is no finite optimum: the density keeps rising as "
            + run.model().coordinateName(coordinate)
            + " runs off\nGive that parameter a proper prior, or bounds.");
  }
}
