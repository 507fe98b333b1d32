package org.alea.ad.reparameterize;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.alea.ad.graph.GraphTape;
import org.alea.ad.graph.IntTuples;
import org.alea.ad.graph.ScalarGraph;
import org.alea.ad.graph.TooLarge;
import org.alea.ad.ir.Op;
import org.alea.math.linalg.MinimumDegree;
import org.alea.math.linalg.SparseCholesky;
import org.alea.math.special.Elementary;

/**
 * Where the products of a quadratic energy go: to the upper triangle of the precision P, in the
 * order of elimination, or after it to the pull h, where the conditional mean is −P⁻¹ h.
 */
final class Precision {
  /** The latent coordinates, in the order of elimination. */
  final int[] coordinates;

  /** For each coordinate its place in that order, or -1. */
  final int[] places;

  final int[] columnStarts;
  final int[] upperRows;

  /** The products, sorted so that those of the same two functions are neighbours. */
  final int[] sorted;

  /** The cell of each. */
  final int[] cells;

  /** For each run of such neighbours: where it ends, and its functions' places in a frame. */
  final int[] runs;

  /** Computes the functions of the effects, and then the states' log Jacobian. */
  final GraphTape tape;

  final FormTable rows;

  /** A vector a, in the same order, such that the whole precision is P + a a'; empty if none. */
  final double[] constraint;

  /** For each state of a recursion, its coordinate and its row. */
  final int[] states;

  final int[] stateRows;
  final long operations;

  /**
   * Orders the symbols.
   *
   * @throws TooLarge if a factorization would take more multiplications than {@code most}
   */
  Precision(QuadraticEnergy energy, LinearForms forms, Linearity linearity, double most) {
    ScalarGraph graph = linearity.graph;
    rows = energy.rows;
    int[] latent = IntStream.range(0, graph.inputs()).filter(linearity::isLinear).toArray();
    places = new int[graph.inputs()];
    Arrays.fill(places, -1);
    number(latent);
    IntTuples pattern = cells(energy, latent.length);
    int[] order = MinimumDegree.order(latent.length, field(pattern, 0), field(pattern, 1), most);
    if (order == null) {
      throw new TooLarge();
    }
    coordinates = Arrays.stream(order).map(i -> latent[i]).toArray();
    number(coordinates);
    constraint =
        energy.constraint.length == 0
            ? energy.constraint
            : Arrays.stream(coordinates).mapToDouble(i -> energy.constraint[i]).toArray();
    long[] keys = sortedKeys(cells(energy, latent.length));
    upperRows = Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    columnStarts = new int[latent.length + 1];
    for (int at = 0; at < keys.length; at++) {
      columnStarts[(int) (keys[at] >>> Integer.SIZE) + 1] = at + 1;
    }
    states = forms.states.stream().mapToInt(LinearForms.State::coordinate).toArray();
    stateRows = forms.states.stream().mapToInt(it -> rows.add(it.form())).toArray();
    int[] roots = new int[rows.effects.size() + 1];
    Arrays.setAll(roots, i -> i < rows.effects.size() ? rows.node(i) : logJacobian(forms, graph));
    tape = new GraphTape(graph, roots, new int[0], true);
    sorted = new int[energy.products.size()];
    runs = sortByFunctions(energy);
    cells = new int[sorted.length];
    for (int i = 0; i < sorted.length; i++) {
      int a = place(energy, sorted[i], 0);
      int b = place(energy, sorted[i], 1);
      cells[i] =
          Math.min(a, b) < 0 ? keys.length + Math.max(a, b) : Arrays.binarySearch(keys, key(a, b));
    }
    SparseCholesky factor = new SparseCholesky(columnStarts, upperRows);
    // In the units of a gradient's operations, most of which run in SIMD kernels.
    operations =
        (long)
            (30 * tape.size()
                + 6.0 * sorted.length
                + 3.0 * runs.length
                + 12 * factor.operations()
                + 50.0 * factor.size()
                + 60.0 * latent.length);
  }

  private int[] sortByFunctions(QuadraticEnergy energy) {
    IntTuples pairs = new IntTuples();
    long[] keys = new long[sorted.length];
    for (int i = 0; i < keys.length; i++) {
      int a = tape.root(energy.products.get(i, 0));
      int b = tape.root(energy.products.get(i, 1));
      keys[i] = (long) pairs.intern(Math.min(a, b), Math.max(a, b), 0, 0) << Integer.SIZE | i;
    }
    Arrays.sort(keys);
    int[] found = new int[3 * pairs.size()];
    for (int i = 0; i < keys.length; i++) {
      int pair = (int) (keys[i] >>> Integer.SIZE);
      sorted[i] = (int) keys[i];
      found[3 * pair] = i + 1;
      found[3 * pair + 1] = pairs.get(pair, 0);
      found[3 * pair + 2] = pairs.get(pair, 1);
    }
    return found;
  }

  private void number(int[] latent) {
    for (int i = 0; i < latent.length; i++) {
      places[latent[i]] = i;
    }
  }

  private int place(QuadraticEnergy energy, int product, int side) {
    int symbol = rows.symbol(energy.products.get(product, side));
    return symbol == LinearForm.ONE ? -1 : places[symbol];
  }

  private IntTuples cells(QuadraticEnergy energy, int size) {
    IntTuples cells = new IntTuples();
    for (int i = 0; i < size; i++) {
      cells.intern(i, i, 0, 0);
    }
    for (int i = 0; i < energy.products.size(); i++) {
      int a = place(energy, i, 0);
      int b = place(energy, i, 1);
      if (Math.min(a, b) >= 0) {
        cells.intern(Math.min(a, b), Math.max(a, b), 0, 0);
      }
    }
    return cells;
  }

  private static int[] field(IntTuples cells, int field) {
    int[] values = new int[cells.size()];
    Arrays.setAll(values, i -> cells.get(i, field));
    return values;
  }

  private static long key(int a, int b) {
    return (long) Math.max(a, b) << Integer.SIZE | Math.min(a, b);
  }

  private static long[] sortedKeys(IntTuples cells) {
    long[] keys = new long[cells.size()];
    Arrays.setAll(keys, i -> key(cells.get(i, 0), cells.get(i, 1)));
    Arrays.sort(keys);
    return keys;
  }

  /** The part of it that varies: each coordinate changes with its state by the first entry. */
  private static int logJacobian(LinearForms forms, ScalarGraph graph) {
    Map<Integer, Integer> counts = new LinkedHashMap<>();
    double constant = 0;
    for (LinearForms.State state : forms.states) {
      counts.merge(state.form().nodes[0], 1, Integer::sum);
      constant += Elementary.log(Math.abs(state.form().factors[0]));
    }
    int sum = graph.constant(constant);
    for (Map.Entry<Integer, Integer> each : counts.entrySet()) {
      int size = graph.apply(Op.ABS, each.getKey(), ScalarGraph.NONE, ScalarGraph.NONE);
      int logarithm = graph.apply(Op.LOG, size, ScalarGraph.NONE, ScalarGraph.NONE);
      sum = graph.plus(sum, graph.times(logarithm, graph.constant(each.getValue())));
    }
    return sum;
  }

  /** Where the states' log Jacobian lies in a frame. */
  int logJacobian() {
    return tape.root(rows.effects.size());
  }

  /** Writes the symbols' values at a position, given a frame that has run forward there. */
  void symbols(double[] position, double[] functions, double[] values) {
    for (int i = 0; i < coordinates.length; i++) {
      values[i] = position[coordinates[i]];
    }
    for (int k = 0; k < states.length; k++) {
      int first = rows.starts[stateRows[k]];
      double rest = sum(first + 1, rows.starts[stateRows[k] + 1], functions, values);
      double slope = rows.factors[first] * functions[tape.root(rows.entries[first])];
      values[places[states[k]]] = (position[states[k]] - rest) / slope;
    }
  }

  /** The sum of some entries of the rows. */
  double sum(int from, int until, double[] functions, double[] values) {
    double sum = 0;
    for (int at = from; at < until; at++) {
      int symbol = rows.symbol(rows.entries[at]);
      double value = symbol == LinearForm.ONE ? 1 : values[places[symbol]];
      sum += rows.factors[at] * functions[tape.root(rows.entries[at])] * value;
    }
    return sum;
  }
}
