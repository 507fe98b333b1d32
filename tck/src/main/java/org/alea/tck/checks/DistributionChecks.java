package org.alea.tck.checks;

import static org.alea.tck.checks.Check.require;
import static org.alea.tck.checks.Check.requireNear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.alea.api.DistributionKernel;
import org.alea.api.DistributionKernel.Argument;

/**
 * The contract of a {@link DistributionKernel}.
 *
 * @param parameters gives sets of valid parameters
 */
public record DistributionChecks(DistributionKernel kernel, Supplier<List<double[]>> parameters) {
  private static final double[] REALS = {1.7, 2.6, 0.35, 4.2, 0.8, -0.6};
  private static final double[] INTS = {3, 7, 1, 12};
  private static final double[] LEVELS = {0.1, 0.3, 0.5, 0.7, 0.9};
  private static final int CELLS = 400_000;
  private static final double CELL_WIDTH = 1e-4;
  private static final int DRAWS = 20_000;

  /** Up to three sets of parameters at which the kernel has a density. */
  public static List<double[]> findParameters(DistributionKernel kernel) {
    List<Argument> types = kernel.arguments();
    RandomGenerator random = new SplittableRandom(1);
    List<double[]> found = new ArrayList<>();
    for (int attempt = 0; attempt < 2000 && found.size() < 3; attempt++) {
      double[] arguments = new double[types.size()];
      // Values above one come first, as shapes below it make a density unbounded.
      int choices = attempt < 20 ? 2 : REALS.length;
      for (int i = 0; i < arguments.length; i++) {
        double[] grid = types.get(i) == Argument.INT ? INTS : REALS;
        arguments[i] = grid[random.nextInt(i == 0 ? grid.length : Math.min(choices, grid.length))];
      }
      double[] candidate = Arrays.copyOfRange(arguments, 1, arguments.length);
      if (Double.isFinite(kernel.logDensity(arguments, new double[arguments.length]))
          && found.stream().noneMatch(known -> Arrays.equals(known, candidate))) {
        found.add(candidate);
      }
    }
    return found;
  }

  /** Every clause. */
  public List<Check> all() {
    return List.of(
        new Check("can be named in Stan", this::signature),
        new Check("adds up to one", () -> forEach(Table::addsUpToOne)),
        new Check("has the partials of its density", () -> forEach(Table::partials)),
        new Check("has the tails of its density", () -> forEach(Table::tails)),
        new Check("draws from its density", () -> forEach(Table::draws)),
        new Check("rejects NaN and survives extremes", () -> forEach(Table::extremes)));
  }

  private void signature() {
    require(kernel.name().matches("[A-Za-z]\\w*"), kernel.name() + " is not a Stan identifier");
    require(!kernel.arguments().isEmpty(), "it declares no outcome");
  }

  private void forEach(Consumer<Table> check) {
    List<double[]> sets = parameters.get();
    if (sets.isEmpty()) {
      throw new Check.NotApplicable("it accepts none of the parameters that were tried");
    }
    sets.forEach(set -> check.accept(new Table(set)));
  }

  /** The distribution function by the midpoint rule, on a grid that widens in the tails. */
  private final class Table {
    private final double[] set;
    private final boolean discrete = kernel.arguments().getFirst() == Argument.INT;
    private final double[] cumulative = new double[CELLS];

    Table(double[] set) {
      this.set = set;
      double[] arguments = arguments(0);
      double[] partials = new double[arguments.length];
      double sum = 0;
      for (int cell = 0; cell < CELLS; cell++) {
        arguments[0] = outcome(cell);
        double logDensity = kernel.logDensity(arguments, partials);
        if (Double.isNaN(logDensity)) {
          throw new AssertionError("NaN for valid parameters at " + Arrays.toString(arguments));
        }
        sum += Math.exp(logDensity) * (discrete ? 1 : CELL_WIDTH * Math.hypot(1, arguments[0]));
        cumulative[cell] = sum;
      }
    }

    private double outcome(int cell) {
      double offset = cell - CELLS / 2.0;
      return discrete ? offset : Math.sinh((offset + 0.5) * CELL_WIDTH);
    }

    private int quantileCell(double level) {
      int found = Arrays.binarySearch(cumulative, level * cumulative[CELLS - 1]);
      return found < 0 ? Math.min(CELLS - 1, -found - 1) : found;
    }

    private double[] arguments(double outcome) {
      double[] arguments = new double[set.length + 1];
      arguments[0] = outcome;
      System.arraycopy(set, 0, arguments, 1, set.length);
      return arguments;
    }

    private double logDensity(double[] arguments) {
      return kernel.logDensity(arguments, new double[arguments.length]);
    }

    void addsUpToOne() {
      requireNear("the total at " + Arrays.toString(set), 1, cumulative[CELLS - 1], 0.02);
    }

    void partials() {
      for (double level : LEVELS) {
        double[] point = arguments(outcome(quantileCell(level)));
        double[] given = point.clone();
        double[] partials = new double[point.length];
        Arrays.fill(partials, Double.NaN);
        double value = kernel.logDensity(given, partials);
        require(Arrays.equals(point, given), "it changed its arguments");
        require(value == logDensity(point), "two calls gave different values");
        for (int i = 0; i < point.length; i++) {
          if (kernel.arguments().get(i) == Argument.REAL) {
            String what = "partial " + i + " at " + Arrays.toString(point);
            Slopes.require(what, this::logDensity, point, i, partials[i]);
          }
        }
      }
    }

    void tails() {
      if (!kernel.hasCdf()) {
        throw new Check.NotApplicable("it has no CDF");
      }
      for (double level : LEVELS) {
        int cell = quantileCell(level);
        double[] point = arguments(outcome(cell));
        for (boolean upper : new boolean[] {false, true}) {
          String what =
              (upper ? "the upper tail at " : "the lower tail at ") + Arrays.toString(point);
          double[] partials = new double[point.length];
          double tail = Math.exp(kernel.logTail(point.clone(), upper, partials));
          requireNear(what, upper ? 1 - cumulative[cell] : cumulative[cell], tail, 0.025);
          for (int i = 0; i < point.length; i++) {
            if (kernel.arguments().get(i) == Argument.REAL) {
              Slopes.require(
                  "partial " + i + " of " + what,
                  x -> kernel.logTail(x, upper, new double[x.length]),
                  point,
                  i,
                  partials[i]);
            }
          }
        }
      }
    }

    void draws() {
      if (!kernel.canSample()) {
        throw new Check.NotApplicable("it has no generator");
      }
      double[] draws = sample();
      require(Arrays.equals(draws, sample()), "one seed gave different draws");
      for (double level : LEVELS) {
        int cell = quantileCell(level);
        double below = Arrays.stream(draws).filter(x -> x <= outcome(cell)).count();
        String what = "the share of draws up to " + outcome(cell) + " at " + Arrays.toString(set);
        requireNear(what, cumulative[cell], below / DRAWS, 0.025);
      }
    }

    private double[] sample() {
      RandomGenerator random = new SplittableRandom(1);
      double[] draws = new double[DRAWS];
      Arrays.setAll(draws, _ -> kernel.sample(set.clone(), random));
      return draws;
    }

    /** A sampler tries such values early in warm-up, and an exception would end the run. */
    void extremes() {
      for (int i = 0; i <= set.length; i++) {
        if (kernel.arguments().get(i) == Argument.REAL) {
          double[] arguments = arguments(outcome(quantileCell(0.5)));
          for (double extreme : new double[] {0, -1e300, 1e300, Double.POSITIVE_INFINITY}) {
            arguments[i] = extreme;
            logDensity(arguments);
          }
          arguments[i] = Double.NaN;
          require(
              !(logDensity(arguments) > Double.NEGATIVE_INFINITY),
              "it accepts " + Arrays.toString(arguments));
        }
      }
    }
  }
}
