package org.alea.ad.passes.table.aggregate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.passes.table.rows.Groups;
import org.alea.ad.passes.table.terms.SumTable;

/**
 * What a table was reduced to.
 *
 * @param tables their sums add up to the original's
 */
public record Aggregation(List<SumTable> tables, Method method) {
  /** A merge that leaves more than this share of the rows does not pay for its weights. */
  private static final double WORTHWHILE = 0.9;

  /** The ways to reduce a table, from the weakest. */
  public enum Method {
    NONE,
    GROUPING,
    SUFFICIENT_STATISTICS;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** The smallest form of the table; {@code statistics} allows more than grouping. */
  public static Aggregation of(SumTable whole, boolean statistics) {
    SumTable table = withWeights(whole);
    Groups identical = new Groups(table.rows(), table.columns().values());
    if (statistics && identical.count() > 1) {
      int fewerThan = Math.min(identical.count(), (int) Math.ceil(0.75 * table.rows()));
      List<SumTable> summary = SufficientStatistics.of(table, fewerThan);
      SumTable separated = summary == null ? Exposures.separate(table) : null;
      if (separated != null) {
        summary = SufficientStatistics.of(separated, fewerThan);
      }
      if (summary != null) {
        return new Aggregation(summary, Method.SUFFICIENT_STATISTICS);
      }
    }
    if (identical.count() > WORTHWHILE * table.rows()) {
      return new Aggregation(List.of(whole), Method.NONE);
    }
    int[] firsts = identical.firsts();
    Map<Register, DataColumn> columns = new LinkedHashMap<>();
    table.columns().forEach((name, column) -> columns.put(name, column.pick(firsts)));
    DataColumn weights = totalWeights(table, identical);
    SumTable merged = new SumTable(firsts.length, table.term(), table.guard(), weights, columns);
    return new Aggregation(List.of(merged.simplified()), Method.GROUPING);
  }

  public int rows() {
    return tables.stream().mapToInt(SumTable::rows).sum();
  }

  static DataColumn totalWeights(SumTable table, Groups groups) {
    DataColumn totals = new DataColumn(groups.count());
    for (int row = 0; row < table.rows(); row++) {
      totals.set(groups.of(row), totals.get(groups.of(row)) + table.weight(row));
    }
    return totals;
  }

  /** Takes out of the term each factor that is a column of finite numbers, none below 0. */
  private static SumTable withWeights(SumTable table) {
    Expr term = table.term();
    boolean negated = term instanceof Apply apply && apply.is(Op.NEGATE);
    if ((negated ? term.operands().getFirst() : term) instanceof Apply product
        && product.is(Op.MULTIPLY)) {
      for (int k = 0; k < 2; k++) {
        DataColumn factor =
            product.operand(k) instanceof Register r ? table.columns().get(r) : null;
        if (factor != null && factor.isWithin(0, Double.MAX_VALUE)) {
          DataColumn weights =
              DataColumn.of(table.rows(), row -> table.weight(row) * factor.get(row));
          Expr rest = negated ? product.operand(1 - k).negate() : product.operand(1 - k);
          return withWeights(
              new SumTable(table.rows(), rest, table.guard(), weights, table.columns())
                  .simplified());
        }
      }
    }
    return table;
  }
}
