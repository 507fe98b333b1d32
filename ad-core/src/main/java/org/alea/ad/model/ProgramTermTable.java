package org.alea.ad.model;

import java.util.Objects;
import java.util.Optional;
import org.alea.ad.ir.Procedure;
import org.alea.ad.passes.table.Batches;
import org.alea.api.TermTable;

/** The likelihood's rows, for algorithms that take minibatches. */
final class ProgramTermTable implements TermTable {
  private final ProgramModel model;
  private final Densities densities;

  ProgramTermTable(ProgramModel model, Densities densities) {
    this.model = model;
    this.densities = densities;
  }

  @Override
  public int rows() {
    return densities.batches().rows();
  }

  @Override
  public Optional<String> obstacle() {
    return densities.batches().obstacle();
  }

  @Override
  public BatchEvaluator open(boolean jacobian) {
    int available = rows();
    Procedure density = densities.get(Densities.Form.IN_BATCHES, jacobian);
    ProcedureRunner run =
        new ProcedureRunner(model.machine(), () -> density, true, model.dimension());
    return (position, rows, count, scale, gradient) -> {
      for (int i = 0; i < count; i++) {
        Objects.checkIndex(rows[i], available);
      }
      Batches.choose(run.frame(), rows, count, scale);
      return run.logDensityGradient(position, gradient);
    };
  }
}
