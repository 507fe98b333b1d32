package org.alea.ad.model;

import java.util.Objects;
import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Machine;
import org.alea.ad.run.Memory;
import org.alea.ad.views.PointwiseView;
import org.alea.api.Views;

/** A compiled program's log likelihood by row. */
final class ProgramPointwise implements Views.Pointwise {
  private final ProgramModel model;
  private final PointwiseView view;
  private final Lazy<Procedure> procedure;

  ProgramPointwise(ProgramModel model, Compiler compiler, PointwiseView view) {
    this.model = model;
    this.view = view;
    procedure = new Lazy<>(() -> compiler.passes().beforeTables(view.procedure(), compiler::run));
  }

  @Override
  public int rows() {
    return view.rows();
  }

  @Override
  public Row row(int index) {
    return view.row(Objects.checkIndex(index, rows()));
  }

  @Override
  public RowEvaluator open() {
    Machine machine = model.machine();
    ProcedureRunner values = new ProcedureRunner(machine, procedure, false, model.dimension());
    ProcedureRunner slopes = new ProcedureRunner(machine, procedure, true, model.dimension());
    return new RowEvaluator() {
      @Override
      public boolean logLikelihoods(double[] position, double[] rows) {
        boolean ended = values.forward(position);
        System.arraycopy(values.frame().output(0).values(), 0, rows, 0, rows());
        return ended;
      }

      @Override
      public double weightedGradient(double[] position, double[] weights, double[] gradient) {
        if (!slopes.forward(position)) {
          return Double.NEGATIVE_INFINITY;
        }
        Memory rows = slopes.frame().output(0);
        double sum = 0;
        for (int i = 0; i < rows(); i++) {
          sum += weights[i] == 0 ? 0 : weights[i] * rows.values()[i];
          rows.adjoints()[i] = weights[i];
        }
        return slopes.reverse(gradient) ? sum : Double.NEGATIVE_INFINITY;
      }
    };
  }
}
