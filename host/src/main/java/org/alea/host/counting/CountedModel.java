package org.alea.host.counting;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.Hessian;
import org.alea.api.Model;
import org.alea.api.TermTable;
import org.alea.api.Views;

/** A model whose evaluators, and those of its capabilities, tick a meter. */
public final class CountedModel extends ForwardingModel {
  private final Meter meter;

  public CountedModel(Model model, Meter meter) {
    super(model);
    this.meter = meter;
  }

  public Meter meter() {
    return meter;
  }

  @Override
  public Evaluator open(boolean jacobian) {
    return new Counted(model.open(jacobian), meter, () -> {});
  }

  @Override
  public <T> Optional<T> capability(Class<T> type) {
    return model
        .capability(type)
        .map(
            found ->
                type.cast(
                    type == TermTable.class
                        ? table((TermTable) found)
                        : type == Hessian.class
                            ? hessian((Hessian) found)
                            : type == Views.class
                                ? new CountedViews((Views) found, meter)
                                : found));
  }

  private Hessian hessian(Hessian hessian) {
    return jacobian -> {
      Hessian.ProductEvaluator products = hessian.openProducts(jacobian);
      return new Hessian.ProductEvaluator() {
        @Override
        public double multiply(
            double[] x, double[] direction, double[] gradient, double[] product) {
          meter.tick();
          return products.multiply(x, direction, gradient, product);
        }

        @Override
        public void close() {
          products.close();
        }
      };
    };
  }

  private TermTable table(TermTable table) {
    return new TermTable() {
      @Override
      public int rows() {
        return table.rows();
      }

      @Override
      public Optional<String> obstacle() {
        return table.obstacle();
      }

      @Override
      public BatchEvaluator open(boolean jacobian) {
        BatchEvaluator batches = table.open(jacobian);
        return new BatchEvaluator() {
          @Override
          public double logDensityGradient(
              double[] x, int[] rows, int count, double scale, double[] gradient) {
            meter.tick();
            return batches.logDensityGradient(x, rows, count, scale, gradient);
          }

          @Override
          public void close() {
            batches.close();
          }
        };
      }
    };
  }

  /**
   * An evaluator that ticks a meter.
   *
   * @param evaluator does the work
   * @param meter counts it
   * @param release runs once it is closed
   */
  public record Counted(Evaluator evaluator, Meter meter, Runnable release) implements Evaluator {
    @Override
    public double logDensityGradient(double[] position, double[] gradient) {
      meter.tick();
      double logDensity = evaluator.logDensityGradient(position, gradient);
      if (logDensity == Double.NEGATIVE_INFINITY) {
        meter.noteRejection(position);
      }
      return logDensity;
    }

    @Override
    public double logDensity(double[] position) {
      meter.tick();
      return evaluator.logDensity(position);
    }

    @Override
    public String rejection(double[] position) {
      return evaluator.rejection(position);
    }

    @Override
    public boolean outputs(double[] position, RandomGenerator random, double[] values) {
      meter.check();
      return evaluator.outputs(position, random, values);
    }

    @Override
    public void unconstrain(Data values, double[] position) {
      evaluator.unconstrain(values, position);
    }

    @Override
    public boolean unconstrainColumns(double[] parameters, double[] position) {
      return evaluator.unconstrainColumns(parameters, position);
    }

    @Override
    public void close() {
      evaluator.close();
      release.run();
    }
  }
}
