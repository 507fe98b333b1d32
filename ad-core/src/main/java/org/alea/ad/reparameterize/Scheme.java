package org.alea.ad.reparameterize;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.alea.ad.graph.GraphTape;
import org.alea.ad.graph.Tracer;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;
import org.alea.api.Reparameterization;

/** One way of approximating the latent parameters' conditional, with its numbers still to learn. */
final class Scheme {
  /** The instructions that one fit may spend on draws beyond the fewest. */
  private static final double BUDGET = 2e7;

  private static final int FEWEST_DRAWS = 6;

  /** A symbol with no normal term gets this share of its marginal precision, lest it have none. */
  private static final double RIDGE = 1e-4;

  final Precision precision;
  private final int number;
  private final QuadraticEnergy energy;
  private final Curvatures curvatures;
  private final Supplier<Machine> machines;

  /**
   * Builds one.
   *
   * @param split whether the likelihood counts only within small blocks, and is all learned
   * @param most the multiplications that a factorization may take
   * @throws TooLarge past that or another limit
   */
  Scheme(
      Tracer trace, Linearity linearity, boolean split, double most, Supplier<Machine> machines) {
    this.machines = machines;
    number = split ? 1 : 0;
    DensityTerms terms = new DensityTerms(trace, linearity, !split);
    LinearForms forms = new LinearForms(linearity);
    energy = new QuadraticEnergy(terms, forms, linearity.graph, split);
    precision = new Precision(energy, forms, linearity, most);
    curvatures = new Curvatures(terms, linearity.graph);
  }

  /** A state is the scheme's number, the ridge, and then w and e for each piece. */
  private int stateLength() {
    return 1 + 2 * precision.coordinates.length + 2 * energy.pieces.length;
  }

  boolean takes(double[] state) {
    return state.length == stateLength() && state[0] == number;
  }

  Reparameterization.Coordinates fit(List<double[]> all) {
    int count = Math.min(all.size(), Math.max(FEWEST_DRAWS, (int) (BUDGET / curvatures.size())));
    List<double[]> draws =
        IntStream.range(0, count).mapToObj(i -> all.get(i * all.size() / count)).toList();
    double[] state = new double[stateLength()];
    state[0] = number;
    double[] effects = meanEffects(draws, state);
    Curvatures.Estimate estimate = curvatures.estimate(draws, machines.get());
    FormTable rows = precision.rows;
    int next = 1 + 2 * precision.coordinates.length;
    for (int i = 0; i < energy.pieces.length; i++, next += 2) {
      double mean = 0;
      for (int at = rows.starts[energy.pieces[i]]; at < rows.starts[energy.pieces[i] + 1]; at++) {
        mean += rows.factors[at] * effects[rows.entries[at]];
      }
      int predictor = energy.predictorOfPiece[i];
      state[next] = estimate.weights()[predictor];
      state[next + 1] =
          estimate.centred()[predictor] ? 0 : estimate.slopes()[predictor] + state[next] * mean;
    }
    Arrays.setAll(state, i -> Double.isFinite(state[i]) ? state[i] : 0);
    return coordinates(state);
  }

  /** Returns the mean of each effect, and writes the ridge. */
  private double[] meanEffects(List<double[]> draws, double[] state) {
    int n = precision.coordinates.length;
    FormTable rows = precision.rows;
    GraphTape.Frame frame = precision.tape.new Frame(machines.get());
    double[] effects = new double[rows.effects.size()];
    double[] symbols = new double[n];
    double[] means = new double[n];
    double[] squares = new double[n];
    int seen = 0;
    for (double[] draw : draws) {
      frame.setInputs(draw);
      frame.forward();
      precision.symbols(draw, frame.values, symbols);
      for (int e = 0; e < effects.length; e++) {
        double symbol =
            rows.symbol(e) == LinearForm.ONE ? 1 : symbols[precision.places[rows.symbol(e)]];
        effects[e] += symbol * frame.values[precision.tape.root(e)] / draws.size();
      }
      seen++;
      for (int i = 0; i < n; i++) {
        double change = symbols[i] - means[i];
        means[i] += change / seen;
        squares[i] += change * (symbols[i] - means[i]);
      }
    }
    for (int i = 0; i < n; i++) {
      if (!energy.anchored.get(precision.coordinates[i] + 1)) {
        state[1 + i] = RIDGE * (squares[i] > 0 ? seen / squares[i] : 1);
        state[1 + n + i] = -state[1 + i] * means[i];
      }
    }
    return effects;
  }

  Reparameterization.Coordinates coordinates(double[] state) {
    int ridges = 2 * precision.coordinates.length;
    double[] unsorted = energy.numbers(state, 1 + ridges);
    double[] numbers = new double[unsorted.length];
    Arrays.setAll(numbers, i -> unsorted[precision.sorted[i]]);
    double[] ridge = Arrays.copyOfRange(state, 1, 1 + ridges);
    return new Reparameterization.Coordinates() {
      @Override
      public double[] state() {
        return state;
      }

      @Override
      public long operations() {
        return precision.operations;
      }

      @Override
      public boolean dependsOnDraws() {
        return energy.pieces.length > 0;
      }

      @Override
      public boolean changes(int coordinate) {
        return precision.places[coordinate] >= 0;
      }

      @Override
      public Reparameterization.Mapping open() {
        return new LatentMap(precision, numbers, ridge, machines.get());
      }
    };
  }
}
