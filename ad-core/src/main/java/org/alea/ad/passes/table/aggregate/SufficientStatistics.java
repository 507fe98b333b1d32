package org.alea.ad.passes.table.aggregate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.stream.IntStream;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.passes.table.rows.Groups;
import org.alea.ad.passes.table.terms.SumTable;
import org.jspecify.annotations.Nullable;

/**
 * Summarises the columns in which a term is quadratic, within the groups of the other columns.
 *
 * <p>With m a group's mean and d a row's deviation from it, the term is T(m) + L(m, d) + Q(d). So
 * the group adds W T(m) + L(m, sum of w d), where that sum is only the rounding error of m; and the
 * sum of w Q(d) is the sum of Q over the rows of the R factor of the deviations. No raw moment is
 * formed, and so nothing cancels that did not in the sum as written.
 */
final class SufficientStatistics {
  private static final int MOST_COLUMNS = 400;

  /** Rounding of the mean matters only where it is this large beside the deviations. */
  private static final double NEGLIGIBLE = 1e-13;

  private final SumTable table;
  private final Groups groups;
  private final DataColumn totals;
  private final Map<Register, Register> deviations = new LinkedHashMap<>();
  private final Map<Register, DataColumn> means = new LinkedHashMap<>();

  private SufficientStatistics(SumTable table, List<Register> free, Groups groups) {
    this.table = table;
    this.groups = groups;
    this.totals = Aggregation.totalWeights(table, groups);
    free.forEach(name -> deviations.put(name, new Register("deviation", false)));
  }

  /** Tables with the same sum and fewer rows than the bound, or null. */
  static @Nullable List<SumTable> of(SumTable table, int fewerThan) {
    List<Register> free = PolynomialDegrees.freeColumns(table);
    if (free.isEmpty()) {
      return null;
    }
    List<Register> keys = new ArrayList<>(table.columns().keySet());
    keys.removeAll(free);
    Groups groups = new Groups(table.rows(), keys.stream().map(table::column).toList());
    return groups.count() < fewerThan
        ? new SufficientStatistics(table, free, groups).summarise(keys, fewerThan)
        : null;
  }

  private @Nullable List<SumTable> summarise(List<Register> keys, int fewerThan) {
    Quadratic parts = Quadratic.of(table.term(), deviations);
    Expr quadratic = parts.quadratic();
    if (quadratic == null) {
      return List.of(centres(keys, parts));
    }
    SequencedSet<Expr> nodes = Graphs.nodes(quadratic);
    List<Register> spreadKeys = keys.stream().filter(nodes::contains).toList();
    List<Register> spread = new ArrayList<>(deviations.keySet());
    spread.removeIf(name -> !nodes.contains(deviations.get(name)));
    Groups pools = new Groups(table.rows(), spreadKeys.stream().map(table::column).toList());
    int rows = groups.count();
    for (int size : pools.sizes()) {
      rows += Math.min(size - 1, spread.size());
    }
    if (rows >= fewerThan || spread.size() > MOST_COLUMNS) {
      return null;
    }
    SumTable centres = centres(keys, parts);
    SumTable spreads = spreads(quadratic, spreadKeys, spread, pools);
    return spreads.rows() == 0 ? List.of(centres) : List.of(centres, spreads);
  }

  private SumTable centres(List<Register> keys, Quadratic parts) {
    int[] firsts = groups.firsts();
    Map<Register, DataColumn> columns = new LinkedHashMap<>();
    keys.forEach(name -> columns.put(name, table.column(name).pick(firsts)));
    boolean rounded = false;
    for (Map.Entry<Register, Register> free : deviations.entrySet()) {
      DataColumn values = table.column(free.getKey());
      // Deviations from the first row, and then from that mean, keep the digits of a large offset.
      DataColumn mean = values.pick(firsts);
      for (int pass = 0; pass < 2; pass++) {
        DataColumn centre = mean;
        DataColumn shift = meanDeviations(values, centre, false);
        mean = DataColumn.of(groups.count(), group -> centre.get(group) + shift.get(group));
      }
      DataColumn residue = meanDeviations(values, mean, false);
      DataColumn size = meanDeviations(values, mean, true);
      for (int group = 0; group < groups.count(); group++) {
        rounded |= Math.abs(residue.get(group)) > NEGLIGIBLE * size.get(group);
      }
      means.put(free.getKey(), mean);
      columns.put(free.getKey(), mean);
      columns.put(free.getValue(), residue);
    }
    Expr linear = parts.linear();
    Expr term = rounded && linear != null ? parts.value().plus(linear) : parts.value();
    return new SumTable(groups.count(), term, table.guard(), totals, columns).simplified();
  }

  /** Each group's weighted mean deviation from a centre, by compensated summation. */
  private DataColumn meanDeviations(DataColumn values, DataColumn centres, boolean absolute) {
    double[] sums = new double[groups.count()];
    double[] errors = new double[groups.count()];
    for (int row = 0; row < table.rows(); row++) {
      int group = groups.of(row);
      double deviation = table.weight(row) * (values.get(row) - centres.get(group));
      double term = (absolute ? Math.abs(deviation) : deviation) - errors[group];
      double sum = sums[group] + term;
      errors[group] = (sum - sums[group]) - term;
      sums[group] = sum;
    }
    return DataColumn.of(sums.length, g -> totals.get(g) > 0 ? sums[g] / totals.get(g) : 0);
  }

  private SumTable spreads(
      Expr quadratic, List<Register> keys, List<Register> spread, Groups pools) {
    List<DataColumn> values = spread.stream().map(table::column).toList();
    List<DataColumn> centres = spread.stream().map(means::get).toList();
    List<double[]> factors = new ArrayList<>();
    IntStream.Builder examples = IntStream.builder();
    double[] deviation = new double[spread.size()];
    for (int[] members : pools.members()) {
      IncrementalQr triangle = new IncrementalQr(spread.size());
      for (int row : members) {
        double root = Math.sqrt(table.weight(row));
        for (int k = 0; k < deviation.length; k++) {
          deviation[k] = root * (values.get(k).get(row) - centres.get(k).get(groups.of(row)));
        }
        triangle.add(deviation);
      }
      for (double[] factor : triangle.rows()) {
        factors.add(factor);
        examples.add(members[0]);
      }
    }
    int[] chosen = examples.build().toArray();
    Map<Register, DataColumn> columns = new LinkedHashMap<>();
    keys.forEach(name -> columns.put(name, table.column(name).pick(chosen)));
    for (int k = 0; k < spread.size(); k++) {
      int at = k;
      columns.put(
          deviations.get(spread.get(k)), DataColumn.of(chosen.length, row -> factors.get(row)[at]));
    }
    return new SumTable(chosen.length, quadratic, Expr.of(1), null, columns).simplified();
  }
}
