package org.alea.ad.passes.table.columns;

import java.util.Arrays;
import org.alea.ad.run.Operand;

/** What some of a table's rows add up to. */
final class PartialSum {
  private final LookupSource[] sources;
  private final double[] totals;
  private final double[][] adjoints;

  PartialSum(ColumnProgram program) {
    sources = program.sources().toArray(LookupSource[]::new);
    totals = new double[program.totalCount()];
    adjoints = new double[sources.length][];
    Arrays.setAll(adjoints, source -> new double[sources[source].until()]);
  }

  double[] totals() {
    return totals;
  }

  double[] adjoints(int source) {
    return adjoints[source];
  }

  void clear() {
    Arrays.fill(totals, 0);
    for (int s = 0; s < sources.length; s++) {
      sources[s].clear(adjoints[s]);
    }
  }

  /** Adds a multiple of one source's adjoints to those of its operand. */
  void pull(int source, double factor, Operand operand) {
    sources[source].addScaled(
        factor, adjoints[source], operand.adjoints(), operand.adjointOffset());
  }
}
