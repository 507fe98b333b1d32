package org.alea.nuts.trajectory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.alea.api.Evaluator;
import org.alea.api.InverseMetric;
import org.alea.nuts.Target;
import org.alea.nuts.metric.Metric;
import org.junit.jupiter.api.Test;

class TrajectoryTest {
  private static final double[] SDS = {1, 2.5, 11};
  private static final Evaluator DENSITY = Target.normal(SDS).density();
  private static final Metric UNIT = Metric.of(InverseMetric.ofDiagonal(new double[] {1, 1, 1}));

  @Test
  void stopsWhereTheRecursiveDefinitionStops() {
    SplittableRandom random = new SplittableRandom(1);
    Trajectory trajectory = new Trajectory(DENSITY, 3, 10);
    for (int trial = 0; trial < 3000; trial++) {
      double[] position = random.doubles(3, -2, 2).toArray();
      double stepSize = random.nextDouble(0.05, 1.2);
      int expected = new Definition(position, stepSize, new Scripted(trial)).steps();
      trajectory.transition(point(position), UNIT, stepSize, new Scripted(trial));
      assertEquals(expected, trajectory.steps(), "trial " + trial);
    }
  }

  @Test
  void anEnergyDropThatOverflowsTheWeightsIsAccepted() {
    Point point = point(new double[] {1e4, 0, 0});
    Trajectory trajectory = new Trajectory(DENSITY, 3, 10);
    trajectory.transition(point, UNIT, 0.5, new SplittableRandom(1));
    assertTrue(Math.abs(point.position()[0]) < 9000);
    assertEquals(1, trajectory.acceptance());
  }

  @Test
  void aTransitionAllocatesNothing() {
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Point point = point(new double[] {1, 1, 1});
    Trajectory trajectory = new Trajectory(DENSITY, 3, 8);
    SplittableRandom random = new SplittableRandom(1);
    trajectory.transition(point, UNIT, 1e-6, random);
    long before = thread.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 1000; i++) {
      trajectory.transition(point, UNIT, 1e-6, random);
    }
    assertEquals(0, (thread.getCurrentThreadAllocatedBytes() - before) / 1000);
  }

  private static Point point(double[] position) {
    double[] gradient = new double[3];
    return new Point(position, gradient, DENSITY.logDensityGradient(position, gradient));
  }

  /**
   * Momenta and directions from a seed, however many uniform numbers are asked for between them.
   */
  private record Scripted(SplittableRandom source) implements RandomGenerator {
    Scripted(long seed) {
      this(new SplittableRandom(seed));
    }

    @Override
    public long nextLong() {
      return source.nextLong();
    }

    @Override
    public double nextDouble() {
      return 0.5;
    }
  }

  /** NUTS as it is defined, on lists of momenta in the order of time. */
  private static final class Definition {
    private final double[][] positions;
    private final double[][] momenta;
    private final double stepSize;
    private final RandomGenerator random;
    private int steps;

    Definition(double[] position, double stepSize, RandomGenerator random) {
      double[] momentum = {random.nextGaussian(), random.nextGaussian(), random.nextGaussian()};
      positions = new double[][] {position.clone(), position.clone()};
      momenta = new double[][] {momentum, momentum.clone()};
      this.stepSize = stepSize;
      this.random = random;
    }

    int steps() {
      List<double[]> tree = List.of(momenta[0].clone());
      for (int depth = 0; depth < 10 && !tree.isEmpty(); depth++) {
        int end = random.nextBoolean() ? 1 : 0;
        tree = join(tree, build(depth, end), end);
      }
      return steps;
    }

    /** Returns no momenta after a U-turn. */
    private List<double[]> build(int depth, int end) {
      if (depth > 0) {
        List<double[]> older = build(depth - 1, end);
        return older.isEmpty() ? older : join(older, build(depth - 1, end), end);
      }
      steps++;
      double step = end == 1 ? stepSize : -stepSize;
      for (int i = 0; i < 3; i++) {
        momenta[end][i] -= step / 2 * positions[end][i] / (SDS[i] * SDS[i]);
        positions[end][i] += step * momenta[end][i];
        momenta[end][i] -= step / 2 * positions[end][i] / (SDS[i] * SDS[i]);
      }
      return List.of(momenta[end].clone());
    }

    private static List<double[]> join(List<double[]> older, List<double[]> newer, int end) {
      List<double[]> all = new ArrayList<>(older);
      all.addAll(end == 1 ? older.size() : 0, newer);
      int half = older.size();
      boolean stops =
          newer.isEmpty()
              || turns(all)
              || turns(all.subList(0, half + 1))
              || turns(all.subList(half - 1, all.size()));
      return stops ? List.of() : all;
    }

    private static boolean turns(List<double[]> span) {
      double[] sum = new double[3];
      span.forEach(momentum -> Arrays.setAll(sum, i -> sum[i] + momentum[i]));
      return dot(sum, span.getFirst()) <= 0 || dot(sum, span.getLast()) <= 0;
    }

    private static double dot(double[] a, double[] b) {
      return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }
  }
}
