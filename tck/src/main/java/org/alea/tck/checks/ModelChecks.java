package org.alea.tck.checks;

import static org.alea.tck.checks.Check.require;
import static org.alea.tck.checks.Check.requireNear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.ModelProvider;
import org.alea.api.Options;
import org.alea.api.Registry;

/** The contract of a {@link ModelProvider}. */
public record ModelChecks(ModelProvider provider, Data data, Registry registry, Options options) {
  private static final int MOST_COORDINATES = 50;

  /** Every clause. */
  public List<Check> all() {
    return List.of(
        new Check("has the gradient of its density", () -> gradient(true)),
        new Check("has the gradient of its density without the Jacobian", () -> gradient(false)),
        new Check("gives each thread the same answers, in any order", this::threads),
        new Check("writes every column, from the seed alone", this::outputs),
        new Check("rejects NaN without throwing", this::rejection));
  }

  private Model load() {
    try {
      return provider.load(data, CompileSettings.of(registry).withOptions(options));
    } catch (InputException e) {
      if (data.names().isEmpty()) {
        throw new Check.NotApplicable(String.valueOf(e.getMessage()));
      }
      throw e;
    }
  }

  /** A few points of finite density, from where the host draws initial values. */
  private static List<double[]> points(Model model) {
    RandomGenerator random = new SplittableRandom(1);
    List<double[]> points = new ArrayList<>();
    try (Evaluator evaluator = model.open(true)) {
      for (int attempt = 0; attempt < 100 && points.size() < 3; attempt++) {
        double[] point = random.doubles(model.dimension(), -2, 2).toArray();
        if (Double.isFinite(evaluator.logDensity(point.clone()))) {
          points.add(point);
        }
      }
    }
    require(!points.isEmpty(), "it rejects 100 random points between -2 and 2");
    return points;
  }

  private void gradient(boolean jacobian) {
    Model model = load();
    int stride = Math.max(1, model.dimension() / MOST_COORDINATES);
    try (Evaluator evaluator = model.open(jacobian)) {
      for (double[] point : points(model)) {
        double[] given = point.clone();
        double[] gradient = new double[point.length];
        Arrays.fill(gradient, Double.NaN);
        double value = evaluator.logDensityGradient(given, gradient);
        require(Arrays.equals(point, given), "it changed the position");
        requireNear("logDensity", value, evaluator.logDensity(point), 1e-9 * (1 + Math.abs(value)));
        for (int i = 0; i < point.length; i += stride) {
          String what = "the derivative by " + model.coordinateName(i);
          Slopes.require(what, evaluator::logDensity, point, i, gradient[i]);
        }
      }
    }
  }

  private void threads() {
    Model model = load();
    List<double[]> points = points(model);
    List<String> alone = points.stream().map(point -> answer(model, point, List.of())).toList();
    List<String> together =
        points.parallelStream().map(point -> answer(model, point, points)).toList();
    require(alone.equals(together), "an answer depends on other calls or other evaluators");
  }

  private static String answer(Model model, double[] point, List<double[]> earlier) {
    double[] gradient = new double[point.length];
    try (Evaluator evaluator = model.open(true)) {
      earlier.forEach(other -> evaluator.logDensityGradient(other, gradient));
      return evaluator.logDensityGradient(point, gradient) + Arrays.toString(gradient);
    }
  }

  private void outputs() {
    Model model = load();
    List<String> columns = model.columns();
    require(Set.copyOf(columns).size() == columns.size(), "two columns have one name");
    try (Evaluator evaluator = model.open(true)) {
      for (double[] point : points(model)) {
        double[] first = new double[columns.size()];
        double[] second = new double[columns.size()];
        Arrays.fill(second, -1);
        evaluator.outputs(point, new SplittableRandom(1), first);
        evaluator.outputs(point, new SplittableRandom(1), second);
        int column = Arrays.mismatch(first, second);
        if (column >= 0) {
          throw new AssertionError(columns.get(column) + " is not written, or not from the seed");
        }
      }
    }
  }

  private void rejection() {
    Model model = load();
    double[] point = new double[model.dimension()];
    Arrays.fill(point, Double.NaN);
    try (Evaluator evaluator = model.open(true)) {
      double value = evaluator.logDensityGradient(point, new double[point.length]);
      require(point.length == 0 || !Double.isFinite(value), "its log density at NaN is " + value);
    }
  }
}
