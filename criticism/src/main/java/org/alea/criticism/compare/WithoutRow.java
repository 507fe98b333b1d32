package org.alea.criticism.compare;

import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.api.Reparameterization;
import org.alea.api.SmoothedWeights;
import org.alea.api.Views;
import org.alea.criticism.assessment.Scratch;
import org.alea.diagnostics.LeftOut;
import org.alea.host.counting.ForwardingModel;
import org.alea.host.summary.StoredFit;

/** A model that does not observe one of its rows. */
final class WithoutRow extends ForwardingModel {
  private final Views.Pointwise view;
  private final double[] weights;

  private WithoutRow(Model model, Views.Pointwise view, int row) {
    super(model);
    this.view = view;
    weights = new double[view.rows()];
    weights[row] = 1;
  }

  /** The estimate of a row from a new fit without it, unless that fit is unreliable. */
  static Optional<LeftOut> refit(StoredFit fit, Views.Pointwise view, int row, LeftOut plain) {
    return Scratch.sample(
        fit,
        new WithoutRow(fit.compiled().model(), view, row),
        true,
        (outcome, chains) -> {
          double[] values =
              MomentMatching.logLikelihoods(
                  fit, view, row, chains.stream().flatMap(Arrays::stream).toList());
          double elpd = SmoothedWeights.logSumExp(values) - Math.log(values.length);
          return Optional.of(new LeftOut(elpd, plain.elpd() + plain.penalty() - elpd, Double.NaN))
              .filter(_ -> outcome.reliable());
        });
  }

  /** Any coordinates are exact for any posterior, and the whole model's are near enough to help. */
  @Override
  public <T> Optional<T> capability(Class<T> type) {
    return type == Reparameterization.class ? model.capability(type) : Optional.empty();
  }

  @Override
  public Evaluator open(boolean jacobian) {
    Evaluator whole = model.open(jacobian);
    Views.Pointwise.RowEvaluator rows = view.open();
    double[] slope = new double[dimension()];
    return new Evaluator() {
      @Override
      public double logDensityGradient(double[] position, double[] gradient) {
        double rest =
            whole.logDensityGradient(position, gradient)
                - rows.weightedGradient(position, weights, slope);
        for (int i = 0; i < slope.length; i++) {
          gradient[i] -= slope[i];
        }
        return Double.isFinite(rest) ? rest : Double.NEGATIVE_INFINITY;
      }

      @Override
      public boolean outputs(double[] position, RandomGenerator random, double[] values) {
        return whole.outputs(position, random, values);
      }

      @Override
      public void unconstrain(Data values, double[] position) {
        whole.unconstrain(values, position);
      }

      @Override
      public boolean unconstrainColumns(double[] parameters, double[] position) {
        return whole.unconstrainColumns(parameters, position);
      }

      @Override
      public void close() {
        try (whole) {
          rows.close();
        }
      }
    };
  }
}
