package org.alea.nuts;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.alea.api.Adaptation;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Evaluator;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.InverseMetric;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.nuts.adaptation.MetricLearner;
import org.alea.nuts.adaptation.Snapshots;
import org.alea.nuts.adaptation.Tuning;
import org.alea.nuts.trajectory.Point;
import org.alea.nuts.trajectory.Trajectory;

/** One chain: its point, the trajectory that moves it, and the tuning of that trajectory. */
final class NutsChain implements Chain {
  static final List<String> STATISTICS =
      List.of(
          "accept_stat__", "stepsize__", "treedepth__", "n_leapfrog__", "divergent__", "energy__");

  private static final int SNAPSHOT_VERSION = 1;

  /** No proper posterior reaches this far, and sums of squares still fit a double. */
  private static final double FARTHEST = 1e100;

  private final Model model;
  private final Evaluator evaluator;
  private final MetricChoice choice;
  private final Point point;
  private final Trajectory trajectory;
  private final Tuning tuning;
  private int halvingsToCome;
  private double stepSizeUsed;

  private NutsChain(ChainSetup setup, Point point) {
    this.point = point;
    model = setup.model();
    evaluator = setup.evaluator();
    choice = MetricChoice.of(setup.options());
    int maxDepth = setup.options().get(NutsOptions.MAX_DEPTH);
    trajectory = new Trajectory(setup.evaluator(), model.dimension(), maxDepth);
    tuning = tuning(setup, choice, point);
    // Stan's metrics, and a step size that the user has fixed, ask for Stan's transitions.
    Options options = setup.options();
    boolean plain =
        options.get(NutsOptions.METRIC).endsWith("_e")
            || options.get(NutsOptions.ADAPT).equals("none");
    halvingsToCome =
        plain && !options.has(NutsOptions.MAX_HALVINGS) ? 0 : options.get(NutsOptions.MAX_HALVINGS);
  }

  static NutsChain start(ChainSetup setup, double[] position, RandomGenerator random) {
    double[] gradient = new double[position.length];
    double logDensity = setup.evaluator().logDensityGradient(position, gradient);
    NutsChain chain = new NutsChain(setup, new Point(position, gradient, logDensity));
    if (!chain.tuning.isSettled()) {
      chain.tuning.restartStepSize(chain.trajectory, chain.point, random);
    }
    return chain;
  }

  static NutsChain restore(ChainSetup setup, DataInput in) throws IOException {
    int version = in.readInt();
    if (version != SNAPSHOT_VERSION) {
      throw new InputException(
          "the checkpoint holds version "
              + version
              + " of the state of NUTS; expected "
              + SNAPSHOT_VERSION);
    }
    double[] position = Snapshots.read(in, new double[setup.model().dimension()]);
    double[] gradient = Snapshots.read(in, new double[position.length]);
    NutsChain chain = new NutsChain(setup, new Point(position, gradient, in.readDouble()));
    chain.tuning.read(in);
    return chain;
  }

  @Override
  public boolean snapshot(DataOutput out) throws IOException {
    out.writeInt(SNAPSHOT_VERSION);
    Snapshots.write(out, point.position());
    Snapshots.write(out, point.gradient());
    out.writeDouble(point.logDensity());
    tuning.write(out);
    return true;
  }

  @Override
  public void step(long iteration, RandomGenerator random) {
    if (halvingsToCome > 0 && tuning.isSettled()) {
      trajectory.refine(halvingsToCome);
      halvingsToCome = 0;
    }
    stepSizeUsed = tuning.stepSize();
    trajectory.transition(point, tuning.metric(), stepSizeUsed, random);
    if (!tuning.isSettled()) {
      requireProper();
      tuning.learn(trajectory, point, random);
    }
  }

  @Override
  public double[] position() {
    return point.position();
  }

  @Override
  public boolean moveTo(double[] position) {
    point.moveTo(position, evaluator);
    return true;
  }

  @Override
  public double logDensity() {
    return point.logDensity();
  }

  @Override
  public void statistics(double[] values) {
    values[0] = trajectory.acceptance();
    values[1] = stepSizeUsed;
    values[2] = trajectory.depth();
    values[3] = trajectory.steps();
    values[4] = trajectory.diverged() ? 1 : 0;
    values[5] = point.energy();
  }

  @Override
  public Optional<Adaptation> adaptation() {
    return Optional.of(new Adaptation(tuning.stepSize(), choice.reported(tuning.inverseMetric())));
  }

  private static Tuning tuning(ChainSetup setup, MetricChoice choice, Point start) {
    Options options = setup.options();
    String adapt = options.get(NutsOptions.ADAPT);
    int length = adapt.equals("none") ? 0 : setup.warmup();
    InverseMetric given = choice.given(setup);
    MetricLearner learner =
        length > 0 && adapt.equals("all") ? choice.learner(setup) : MetricLearner.NONE;
    try {
      return new Tuning(
          length,
          options.get(NutsOptions.TARGET_ACCEPT),
          learner,
          options.get(NutsOptions.STEP_SIZE),
          setup.inverseMetric().isPresent() ? given : learner.first(start, given));
    } catch (IllegalArgumentException e) {
      throw new InputException("the given metric can't be used: " + e.getMessage(), e);
    }
  }

  private void requireProper() {
    double[] position = point.position();
    for (int i = 0; i < position.length; i++) {
      if (!(Math.abs(position[i]) < FARTHEST)) {
        throw new InferenceException(
            "the posterior is improper: "
                + model.coordinateName(i)
                + " ran off toward infinity in warm-up. Give it a prior or bounds.");
      }
    }
  }
}
