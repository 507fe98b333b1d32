package org.alea.ad.reparameterize;

import java.util.Arrays;
import org.alea.ad.graph.GraphTape;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;
import org.alea.api.Reparameterization;
import org.alea.math.linalg.SparseCholesky;
import org.jspecify.annotations.Nullable;

/**
 * The map from z to the latent coordinates, for one thread. Where the precision is not positive
 * definite, as at a scale that overflows, it is the identity: a bijection there too.
 */
final class LatentMap implements Reparameterization.Mapping {
  /** Keeps rounding from making a precision of very unequal parts indefinite. */
  private static final double JITTER = 1 + 1e-13;

  private final Precision precision;
  private final int[] coordinates;
  private final double[] numbers;
  private final double[] ridge;
  private final GraphTape.Frame frame;
  private final SparseCholesky factor;
  private final @Nullable RankOne rankOne;
  private final double[] cells;
  private final double[] cellAdjoints;

  /** −L⁻¹ h, so that the symbols are L⁻ᵀ (shift + z). */
  private final double[] shift;

  private final double[] symbols;
  private final double[] slope;
  private final double[] pull;
  private boolean identity;

  /**
   * Opens the map.
   *
   * @param numbers of the products
   * @param ridge what is added to the precision's diagonal, and then to the pull
   */
  LatentMap(Precision precision, double[] numbers, double[] ridge, Machine machine) {
    this.precision = precision;
    this.numbers = numbers;
    this.ridge = ridge;
    coordinates = precision.coordinates;
    frame = precision.tape.new Frame(machine);
    factor = new SparseCholesky(precision.columnStarts, precision.upperRows);
    rankOne = precision.constraint.length == 0 ? null : new RankOne(precision.constraint, factor);
    cells = new double[precision.upperRows.length + coordinates.length];
    cellAdjoints = new double[cells.length];
    shift = new double[coordinates.length];
    symbols = new double[coordinates.length];
    slope = new double[coordinates.length];
    pull = new double[coordinates.length];
  }

  /** Factors the precision at some hyperparameters, and returns the log Jacobian. */
  private double prepare(double[] point) {
    frame.setInputs(point);
    frame.forward();
    assemble(precision.runs, precision.cells, frame.values);
    int n = coordinates.length;
    int[] starts = precision.columnStarts;
    for (int i = 0; i < n; i++) {
      cells[starts[i + 1] - 1] = JITTER * cells[starts[i + 1] - 1] + ridge[i];
      shift[i] = -cells[starts[n] + i] - ridge[n + i];
    }
    double logJacobian = frame.values[precision.logJacobian()] - factor.factor(cells);
    factor.solve(shift);
    logJacobian += rankOne == null ? 0 : rankOne.prepare(shift);
    double total = logJacobian;
    for (double each : shift) {
      total += each;
    }
    identity = !Double.isFinite(total);
    return identity ? 0 : logJacobian;
  }

  private void assemble(int[] runs, int[] targets, double[] functions) {
    Arrays.fill(cells, 0);
    for (int run = 0, i = 0; run < runs.length; run += 3) {
      double product = functions[runs[run + 1]] * functions[runs[run + 2]];
      for (int end = runs[run]; i < end; i++) {
        cells[targets[i]] += numbers[i] * product;
      }
    }
  }

  @Override
  public double toModel(double[] point, double[] position) {
    double logJacobian = prepare(point);
    System.arraycopy(point, 0, position, 0, precision.places.length);
    if (identity) {
      return 0;
    }
    for (int i = 0; i < coordinates.length; i++) {
      symbols[i] = point[coordinates[i]];
    }
    if (rankOne != null) {
      rankOne.apply(symbols);
    }
    for (int i = 0; i < coordinates.length; i++) {
      symbols[i] += shift[i];
    }
    factor.solveTransposed(symbols);
    for (int i = 0; i < coordinates.length; i++) {
      position[coordinates[i]] = symbols[i];
    }
    int[] starts = precision.rows.starts;
    for (int k = 0; k < precision.states.length; k++) {
      int row = precision.stateRows[k];
      position[precision.states[k]] =
          precision.sum(starts[row], starts[row + 1], frame.values, symbols);
    }
    return logJacobian;
  }

  @Override
  public void fromModel(double[] position, double[] point) {
    prepare(position);
    System.arraycopy(position, 0, point, 0, precision.places.length);
    if (!identity) {
      precision.symbols(position, frame.values, symbols);
      factor.multiplyTransposed(symbols);
      for (int i = 0; i < coordinates.length; i++) {
        symbols[i] -= shift[i];
      }
      if (rankOne != null) {
        rankOne.undo(symbols);
      }
      for (int i = 0; i < coordinates.length; i++) {
        point[coordinates[i]] = symbols[i];
      }
    }
  }

  @Override
  public void pullBack(double[] gradient, boolean jacobian, double[] pointGradient) {
    System.arraycopy(gradient, 0, pointGradient, 0, precision.places.length);
    if (identity) {
      return;
    }
    int n = coordinates.length;
    for (int i = 0; i < n; i++) {
      slope[i] = gradient[coordinates[i]];
    }
    pullBackStates(gradient);
    factor.solve(slope);
    System.arraycopy(slope, 0, pull, 0, n);
    factor.subtractFromAdjoint(symbols, slope);
    if (rankOne != null) {
      rankOne.pullBack(slope, pull, shift, jacobian);
    }
    factor.solveTransposed(pull);
    factor.subtractFromAdjoint(pull, shift);
    factor.pullBack(jacobian ? -1 : 0, cellAdjoints);
    int[] starts = precision.columnStarts;
    for (int i = 0; i < n; i++) {
      pointGradient[coordinates[i]] = slope[i];
      cellAdjoints[starts[i + 1] - 1] *= JITTER;
      cellAdjoints[starts[n] + i] = -pull[i];
    }
    pullBackProducts(precision.runs, precision.cells, frame.values, frame.adjoints);
    frame.adjoints[precision.logJacobian()] += jacobian ? 1 : 0;
    frame.reverse();
    frame.addInputAdjoints(pointGradient);
  }

  private void pullBackProducts(int[] runs, int[] targets, double[] functions, double[] adjoints) {
    for (int run = 0, i = 0; run < runs.length; run += 3) {
      double adjoint = 0;
      for (int end = runs[run]; i < end; i++) {
        adjoint += numbers[i] * cellAdjoints[targets[i]];
      }
      adjoints[runs[run + 1]] += adjoint * functions[runs[run + 2]];
      adjoints[runs[run + 2]] += adjoint * functions[runs[run + 1]];
    }
  }

  private void pullBackStates(double[] gradient) {
    FormTable rows = precision.rows;
    for (int state : precision.states) {
      slope[precision.places[state]] = 0;
    }
    for (int k = 0; k < precision.states.length; k++) {
      int row = precision.stateRows[k];
      for (int at = rows.starts[row]; at < rows.starts[row + 1]; at++) {
        int symbol = rows.symbol(rows.entries[at]);
        int function = precision.tape.root(rows.entries[at]);
        double adjoint = rows.factors[at] * gradient[precision.states[k]];
        if (symbol == LinearForm.ONE) {
          frame.adjoints[function] += adjoint;
        } else {
          frame.adjoints[function] += adjoint * symbols[precision.places[symbol]];
          slope[precision.places[symbol]] += adjoint * frame.values[function];
        }
      }
    }
  }
}
