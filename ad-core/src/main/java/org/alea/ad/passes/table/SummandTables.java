package org.alea.ad.passes.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.alea.ad.passes.table.aggregate.Aggregation;
import org.alea.ad.passes.table.terms.SumTable;
import org.alea.ad.passes.table.terms.Summand;

/**
 * The tables of one summand, as written or with their rows merged.
 *
 * @param batched whether minibatches draw its rows, which then stay as they are
 */
record SummandTables(
    Summand summand, List<SumTable> tables, boolean batched, Aggregation.Method method) {
  static SummandTables whole(Summand summand, List<SumTable> tables, boolean batched) {
    return new SummandTables(summand, tables, batched, Aggregation.Method.NONE);
  }

  /** The same after the steps that merge rows. */
  SummandTables aggregated(Set<TableStep> steps) {
    if (batched || !steps.contains(TableStep.AGGREGATE)) {
      return this;
    }
    Aggregation.Method most = Aggregation.Method.NONE;
    List<SumTable> merged = new ArrayList<>();
    for (SumTable table : tables) {
      Aggregation result = Aggregation.of(table, steps.contains(TableStep.SUFFICIENT_STATISTICS));
      merged.addAll(result.tables());
      most = result.method().compareTo(most) > 0 ? result.method() : most;
    }
    return new SummandTables(summand, merged, false, most);
  }

  long evaluated() {
    return tables.stream().mapToLong(SumTable::rows).sum();
  }

  /** Why no rows were merged, if none were. */
  String whyWhole(Set<TableStep> steps) {
    if (method != Aggregation.Method.NONE || evaluated() <= 1) {
      return "";
    }
    if (!steps.contains(TableStep.AGGREGATE)) {
      return "aggregation is off";
    }
    return summand.readsData()
        ? "most rows differ in their data, and no sufficient statistic sums them up"
        : "each row has its own parameters";
  }
}
