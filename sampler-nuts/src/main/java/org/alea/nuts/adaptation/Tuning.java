package org.alea.nuts.adaptation;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.random.RandomGenerator;
import org.alea.api.InverseMetric;
import org.alea.nuts.metric.Metric;
import org.alea.nuts.trajectory.Point;
import org.alea.nuts.trajectory.Trajectory;

/** A chain's step size and metric, and their course through warm-up. */
public final class Tuning {
  private final int length;
  private final DualAveraging averaging;
  private final StepSizeReduction reduction = new StepSizeReduction();
  private final Scout scout;
  private MetricLearner learner;
  private InverseMetric inverseMetric;
  private Metric metric;
  private double stepSize;
  private int done;

  /**
   * Starts from a step size and a metric.
   *
   * @param length the number of transitions to learn from; with 0, both stay as given
   * @throws IllegalArgumentException if the metric is not positive definite
   */
  public Tuning(
      int length,
      double targetAcceptance,
      MetricLearner learner,
      double stepSize,
      InverseMetric inverseMetric) {
    this.length = length;
    this.learner = learner;
    this.stepSize = stepSize;
    this.inverseMetric = inverseMetric;
    averaging = new DualAveraging(targetAcceptance);
    scout = new Scout(length);
    metric = Metric.of(inverseMetric);
  }

  /** Returns the step size for the next transition. */
  public double stepSize() {
    return stepSize;
  }

  /** Returns the metric for the next transition. */
  public Metric metric() {
    return metric;
  }

  /** Returns the same metric as a matrix. */
  public InverseMetric inverseMetric() {
    return inverseMetric;
  }

  /** Returns whether the step size and the metric are final. */
  public boolean isSettled() {
    return done >= length;
  }

  /** Searches for a step size that suits the point, and tunes afresh from there. */
  public void restartStepSize(Trajectory trajectory, Point point, RandomGenerator random) {
    stepSize = StepSizeSearch.from(stepSize, trajectory, point, metric, random);
    averaging.restart(stepSize);
  }

  /** Learns from the transition that the trajectory has just made to the point. */
  public void learn(Trajectory trajectory, Point point, RandomGenerator random) {
    done++;
    if (trajectory.diverged()
        && learner.reducesStepSize()
        && done > length / 2
        && averaging.isSteady()) {
      reduction.diverged(stepSize / averaging.average());
    }
    stepSize = averaging.update(trajectory.acceptance());
    adopt(learner.learn(done, point, trajectory.steps(), inverseMetric));
    boolean moved =
        learner.scouts()
            && scout.moves(done, trajectory, point, metric, averaging.average(), random);
    if (moved || learner.restartsStepSize(done)) {
      restartStepSize(trajectory, point, random);
    }
    if (isSettled()) {
      stepSize = reduction.factor() * averaging.average();
      learner = MetricLearner.NONE;
    }
  }

  /** Writes the state between two transitions. */
  public void write(DataOutput out) throws IOException {
    out.writeInt(done);
    out.writeDouble(stepSize);
    Snapshots.writeMetric(out, inverseMetric);
    if (!isSettled()) {
      averaging.write(out);
      reduction.write(out);
      scout.write(out);
      learner.write(out);
    }
  }

  /** Reads what {@link #write} wrote into a tuning that is new. */
  public void read(DataInput in) throws IOException {
    done = in.readInt();
    stepSize = in.readDouble();
    inverseMetric = Snapshots.readMetric(in, inverseMetric.dimension());
    metric = Metric.of(inverseMetric);
    if (!isSettled()) {
      averaging.read(in);
      reduction.read(in);
      scout.read(in);
      learner.read(in);
    }
  }

  @SuppressWarnings("ReferenceEquality") // A learner hands back the same object for no change.
  private void adopt(InverseMetric estimate) {
    if (estimate == inverseMetric) {
      return;
    }
    try {
      metric = Metric.of(estimate);
      inverseMetric = estimate;
    } catch (IllegalArgumentException notPositiveDefinite) {
      // Rounding spoilt the estimate. Any metric gives the right posterior, so the old one stays.
    }
  }
}
