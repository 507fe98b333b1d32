package org.alea.ad.aggregate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.rows.Column;
import org.alea.ad.rows.Groups;
import org.alea.ad.table.Table;

/**
 * What a table was reduced to.
 *
 * @param tables their sums add up to the original's
 */
public record Aggregation(List<Table> tables, Method method) {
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
  public static Aggregation of(Table whole, boolean statistics) {
    Table table = withWeights(whole);
    Groups identical = new Groups(table.rows(), table.columns().values());
    if (statistics && identical.count() > 1) {
      int fewerThan = Math.min(identical.count(), (int) Math.ceil(0.75 * table.rows()));
      List<Table> summary = SufficientStatistics.of(table, fewerThan);
      Table separated = summary == null ? Exposures.separate(table) : null;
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
    Map<Register, Column> columns = new LinkedHashMap<>();
    table.columns().forEach((name, column) -> columns.put(name, column.pick(firsts)));
    Column weights = totalWeights(table, identical);
    Table merged = new Table(firsts.length, table.term(), table.guard(), weights, columns);
    return new Aggregation(List.of(merged.simplified()), Method.GROUPING);
  }

  public int rows() {
    return tables.stream().mapToInt(Table::rows).sum();
  }

  static Column totalWeights(Table table, Groups groups) {
    Column totals = new Column(groups.count());
    for (int row = 0; row < table.rows(); row++) {
      totals.set(groups.of(row), totals.get(groups.of(row)) + table.weight(row));
    }
    return totals;
  }

  /** Takes out of the term each factor that is a column of finite numbers, none below 0. */
  private static Table withWeights(Table table) {
    Expr term = table.term();
    boolean negated = term instanceof Apply apply && apply.is(Op.NEGATE);
    if ((negated ? term.operands().getFirst() : term) instanceof Apply product
        && product.is(Op.MULTIPLY)) {
      for (int k = 0; k < 2; k++) {
        Column factor = product.operand(k) instanceof Register r ? table.columns().get(r) : null;
        if (factor != null && factor.isWithin(0, Double.MAX_VALUE)) {
          Column weights = Column.of(table.rows(), row -> table.weight(row) * factor.get(row));
          Expr rest = negated ? product.operand(1 - k).negate() : product.operand(1 - k);
          return withWeights(
              new Table(table.rows(), rest, table.guard(), weights, table.columns()).simplified());
        }
      }
    }
    return table;
  }
}
