package org.alea.tck.checks;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.api.Objective;
import org.alea.api.Variable;

/**
 * A density whose moments are known.
 *
 * @param start a point of finite density, away from the mode
 * @param logMass the log of the density's integral
 */
record Target(double[] start, Evaluator density, List<Moment> moments, double logMass)
    implements Model {
  /** The mean and sd of a function of the position. */
  record Moment(String name, ToDoubleFunction<double[]> of, double mean, double sd) {}

  /** x ~ normal(1, 1), and y | x ~ normal(-2 + 2.4 (x - 1), 1.8): sd(y) = 3, correlation 0.8. */
  static Target correlatedNormal() {
    return new Target(
        new double[] {-1, 1},
        (p, gradient) -> {
          double x = p[0] - 1;
          double z = (p[1] + 2 - 2.4 * x) / 1.8;
          gradient[0] = -x + z * 2.4 / 1.8;
          gradient[1] = -z / 1.8;
          return -0.5 * (x * x + z * z);
        },
        List.of(
            new Moment("mean of x", p -> p[0], 1, 1),
            new Moment("mean of y", p -> p[1], -2, 3),
            new Moment("variance of x", p -> Math.pow(p[0] - 1, 2), 1, Math.sqrt(2)),
            new Moment("variance of y", p -> Math.pow(p[1] + 2, 2), 9, 9 * Math.sqrt(2)),
            new Moment("covariance", p -> (p[0] - 1) * (p[1] + 2), 2.4, Math.hypot(3, 2.4))),
        Math.log(2 * Math.PI * 1.8));
  }

  /** The logarithm of a gamma(2, 1) variable: its mean is digamma(2), its variance trigamma(2). */
  static Target skewed() {
    return new Target(
        new double[] {-1},
        (p, gradient) -> {
          gradient[0] = 2 - Math.exp(p[0]);
          return 2 * p[0] - Math.exp(p[0]);
        },
        List.of(
            new Moment("mean", p -> p[0], 0.4227843350984671, Math.sqrt(Math.PI * Math.PI / 6 - 1)),
            new Moment("mean of exp(x)", p -> Math.exp(p[0]), 2, Math.sqrt(2))),
        0);
  }

  /** A standard normal on x > 0, whose log density elsewhere is {@code rejected}. */
  static Target halfNormal(double rejected) {
    return new Target(
        new double[] {1.5},
        (p, gradient) -> {
          gradient[0] = p[0] > 0 ? -p[0] : Double.NaN;
          return p[0] > 0 ? -0.5 * p[0] * p[0] : rejected;
        },
        List.of(
            new Moment("mean", p -> p[0], Math.sqrt(2 / Math.PI), Math.sqrt(1 - 2 / Math.PI)),
            new Moment("mean square", p -> p[0] * p[0], 1, Math.sqrt(2))),
        0.5 * Math.log(Math.PI / 2));
  }

  /** log x - 10 x, whose mode at 0.1 is near the edge; {@code rejected} for x up to 0. */
  static Target fenced(double rejected) {
    return new Target(
        new double[] {0.7},
        (p, gradient) -> {
          gradient[0] = p[0] > 0 ? 1 / p[0] - 10 : Double.NaN;
          return p[0] > 0 ? Math.log(p[0]) - 10 * p[0] : rejected;
        },
        List.of(),
        Math.log(0.01));
  }

  Objective objective() {
    return density::logDensityGradient;
  }

  /** Requires a failure to leave a run, whether its first, middle or last evaluation throws it. */
  void requirePassedOn(RuntimeException failure, Consumer<Target> run) {
    int[] needed = {0};
    run.accept(counting(needed));
    for (int evaluation : new int[] {1, (needed[0] + 1) / 2, needed[0]}) {
      Check.requireThrown(failure, () -> run.accept(failingAt(evaluation, failure)));
    }
  }

  /** This target, which counts its evaluations in the array's one element. */
  Target counting(int[] calls) {
    Evaluator counted =
        (position, gradient) -> {
          calls[0]++;
          return density.logDensityGradient(position, gradient);
        };
    return new Target(start, counted, moments, logMass);
  }

  /** This target, which throws from its given evaluation on. */
  Target failingAt(int evaluation, RuntimeException failure) {
    int[] calls = {0};
    Evaluator failing =
        (position, gradient) -> {
          Check.require(calls[0] < evaluation + 1000, "it goes on after " + failure);
          if (++calls[0] >= evaluation) {
            throw failure;
          }
          return density.logDensityGradient(position, gradient);
        };
    return new Target(start, failing, moments, logMass);
  }

  @Override
  public int dimension() {
    return start.length;
  }

  @Override
  public List<Variable> variables() {
    return List.of(Variable.of("x", Variable.Role.PARAMETER, start.length));
  }

  @Override
  public Evaluator open(boolean jacobian) {
    return density;
  }

  @Override
  public <T> Optional<T> capability(Class<T> type) {
    return Optional.of(new TargetParts(this)).filter(type::isInstance).map(type::cast);
  }
}
