package org.alea.criticism.calibrate;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Evaluator;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Variable;
import org.alea.api.Views;
import org.alea.criticism.assessment.PriorDraws;
import org.alea.criticism.assessment.Scratch;
import org.alea.host.model.BoundModel;
import org.alea.host.model.BoundProgram;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Method;
import org.alea.host.run.Run;

/** Simulates one data set, fits it, and ranks what made it. */
final class Simulation {
  static final Option<Integer> CHAINS =
      Option.integer("chains", 1, "Chains of each fit").atLeast(1).atMost(1000);

  /** The draws among which a true value is ranked, spread evenly over a fit's. */
  static final int RANKED = 99;

  /**
   * Before the ranks in a row: the simulation's number, and whether its fit was called reliable.
   */
  static final int LEADING = 2;

  private final Run run;
  private final BoundProgram program;
  private final Views.Replicates replicates;
  private final Method fitter;
  private final int parameters;

  /**
   * Checks that the model can be simulated.
   *
   * @throws InputException naming the line that does not allow it
   */
  Simulation(Run run) {
    this.run = run;
    Views views = BoundModel.views(run.model());
    replicates = views.simulations();
    replicates
        .conditioning()
        .ifPresent(
            reason -> {
              throw new InputException(reason + ", so no new data set can be simulated");
            });
    program = run.session().models().bind(run.request(), run.options());
    for (Variable observed : replicates.variables()) {
      if (program.bound().data().find(observed.name()).isEmpty()) {
        throw new InputException(
            "the program observes '"
                + observed.name()
                + "', which it computes; give that as data instead");
      }
    }
    fitter = CalibrateMethod.fitter(run.registry(), run.options());
    parameters =
        run.model().variables().stream()
            .filter(it -> it.role() == Variable.Role.PARAMETER)
            .mapToInt(Variable::size)
            .sum();
    new PriorDraws(run.model()).next(run.streams(0).stream(0, "trial"));
  }

  /** The test quantities: each parameter, and the log likelihood of the simulated data. */
  List<String> quantities() {
    return Stream.concat(
            run.model().columns().stream().limit(parameters), Stream.of("log_likelihood"))
        .toList();
  }

  /**
   * The row of one simulation.
   *
   * @throws InferenceException if its data could not be drawn, or its fit failed
   */
  double[] row(int number) {
    RandomGenerator random = run.streams(number).stream(0, "simulation");
    double[] truth = new PriorDraws(run.model()).next(random);
    Model model = simulated(truth, random);
    if (number == 1) {
      requireSamePrior(model, truth);
    }
    Options options =
        run.options()
            .with(Method.ALGORITHM, run.options().get(CalibrateMethod.FITTER))
            .with(CHAINS.name(), run.options().get(CHAINS))
            .with(ModelOptions.THREADS.name(), 1)
            .with(ModelOptions.SEED.name(), random.nextLong());
    return Scratch.fit(
        fitter,
        run.compiled().with(model),
        run.request(),
        options,
        null,
        run.session(),
        (outcome, chains) -> {
          double[] row =
              ranks(model, truth, chains.stream().flatMap(Arrays::stream).toList(), random);
          row[0] = number;
          row[1] = outcome.reliable() ? 1 : 0;
          return row;
        });
  }

  private Model simulated(double[] truth, RandomGenerator random) {
    double[] drawn = new double[replicates.variables().stream().mapToInt(Variable::size).sum()];
    if (!replicates.open().draw(truth, random, drawn)) {
      throw new InferenceException(
          "no data could be drawn for parameters from the prior, which may be too wide");
    }
    Data data = program.bound().data();
    Map<String, DataValue> values = new LinkedHashMap<>();
    data.names().forEach(name -> values.put(name, data.find(name).orElseThrow()));
    int next = 0;
    for (Variable observed : replicates.variables()) {
      double[] numbers = data.require(observed.name()).reals().clone();
      for (int column = 0; column < observed.size(); column++, next++) {
        int element = observed.element(column);
        numbers[element] = Double.isNaN(drawn[next]) ? numbers[element] : drawn[next];
      }
      values.put(observed.name(), DataValue.of(numbers, data.require(observed.name()).dims()));
    }
    try {
      return program.program().load(Data.of("the simulated data", values), program.settings());
    } catch (InputException e) {
      throw new InferenceException(Objects.requireNonNull(e.getMessage()), e);
    }
  }

  private void requireSamePrior(Model model, double[] truth) {
    try (Evaluator before = BoundModel.views(run.model()).prior(true).open(true);
        Evaluator now = BoundModel.views(model).prior(true).open(true)) {
      if (model.dimension() != truth.length
          || Math.abs(before.logDensity(truth) - now.logDensity(truth)) > 1e-6) {
        throw new InputException(
            "the priors are computed from the observations, so they change with each simulated data"
                + " set. State them as numbers");
      }
    }
  }

  /** Ties, as of a quantity that does not vary, are broken at random. */
  private double[] ranks(
      Model model, double[] truth, List<double[]> draws, RandomGenerator random) {
    if (draws.size() < RANKED) {
      throw new InputException("option 'draws': each fit needs at least " + RANKED);
    }
    try (Evaluator likelihood = BoundModel.views(model).likelihood(false).open(false)) {
      double[] outputs = run.columns().newOutputs();
      UnaryOperator<double[]> quantities =
          position -> {
            likelihood.outputs(position, random, outputs);
            double[] values = Arrays.copyOf(outputs, parameters + 1);
            values[parameters] = likelihood.logDensity(position);
            return values;
          };
      double[] real = quantities.apply(truth);
      double[] row = new double[LEADING + real.length];
      double share = random.nextDouble();
      for (int k = 0; k < RANKED; k++) {
        double[] drawn = quantities.apply(draws.get((int) ((long) k * draws.size() / RANKED)));
        for (int i = 0; i < real.length; i++) {
          row[LEADING + i] +=
              drawn[i] < real[i] || (drawn[i] == real[i] && random.nextDouble() < share) ? 1 : 0;
        }
      }
      return row;
    }
  }
}
