package org.alea.host.coordinates;

import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.Explanation;
import org.alea.api.Hessian;
import org.alea.api.Model;
import org.alea.api.Reparameterization;
import org.alea.api.TermTable;
import org.alea.api.Views;
import org.alea.host.counting.ForwardingModel;
import org.alea.math.linalg.Rows;

/** A model in other coordinates, with its capabilities. */
public final class MappedModel extends ForwardingModel {
  private static final double STEP = 1e-5;

  private final Reparameterization.Coordinates coordinates;

  /** False for a likelihood, which is no density of the coordinates. */
  private final boolean isDensity;

  public MappedModel(Model model, Reparameterization.Coordinates coordinates) {
    this(model, coordinates, true);
  }

  MappedModel(Model model, Reparameterization.Coordinates coordinates, boolean isDensity) {
    super(model);
    this.coordinates = coordinates;
    this.isDensity = isDensity;
  }

  Chart chart() {
    return new Chart(coordinates, dimension());
  }

  @Override
  public long operationsPerGradient() {
    return model.operationsPerGradient() + coordinates.operations();
  }

  @Override
  public Evaluator open(boolean jacobian) {
    return over(model.open(jacobian), jacobian);
  }

  /** An evaluator of this model that runs on one of the other's, and closes it. */
  public Evaluator over(Evaluator evaluator, boolean jacobian) {
    return new Mapped(evaluator, evaluator::logDensityGradient, chart(), jacobian && isDensity);
  }

  @Override
  public <T> Optional<T> capability(Class<T> type) {
    Optional<?> found = Optional.empty();
    if (type == TermTable.class) {
      found = model.capability(TermTable.class).map(this::table);
    } else if (type == Views.class) {
      found =
          model.capability(Views.class).map(it -> new MappedViews(it, coordinates, dimension()));
    } else if (type == Hessian.class) {
      found = Optional.<Hessian>of(this::differences);
    } else if (type == Explanation.class) {
      found = model.capability(type);
    }
    return found.map(type::cast);
  }

  /** The coordinates are about standard normal, so one step suits them all. */
  private Hessian.ProductEvaluator differences(boolean jacobian) {
    Evaluator evaluator = open(jacobian);
    double[] moved = new double[dimension()];
    return (point, direction, gradient, product) -> {
      double length = Math.sqrt(Rows.dot(direction, 0, direction, 0, moved.length));
      double step = length > 0 ? STEP / length : 1;
      Arrays.setAll(moved, i -> point[i] + step * direction[i]);
      evaluator.logDensityGradient(moved, product);
      Arrays.setAll(moved, i -> point[i] - step * direction[i]);
      evaluator.logDensityGradient(moved, gradient);
      Arrays.setAll(product, i -> (product[i] - gradient[i]) / (2 * step));
      return evaluator.logDensityGradient(point, gradient);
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
        Chart chart = chart();
        return (point, rows, count, scale, gradient) ->
            chart.evaluate(
                (x, slope) -> batches.logDensityGradient(x, rows, count, scale, slope),
                point,
                jacobian && isDensity,
                gradient);
      }
    };
  }

  private record Mapped(Evaluator evaluator, Chart.Density density, Chart chart, boolean jacobian)
      implements Evaluator {
    @Override
    public double logDensityGradient(double[] point, double[] gradient) {
      return chart.evaluate(density, point, jacobian, gradient);
    }

    @Override
    public double logDensity(double[] point) {
      return evaluator.logDensity(chart.position(point)) + (jacobian ? chart.logJacobian() : 0);
    }

    @Override
    public String rejection(double[] point) {
      return evaluator.rejection(chart.position(point));
    }

    @Override
    public boolean outputs(double[] point, RandomGenerator random, double[] values) {
      return evaluator.outputs(chart.position(point), random, values);
    }

    @Override
    public void unconstrain(Data values, double[] point) {
      double[] position = chart.position(point).clone();
      evaluator.unconstrain(values, position);
      System.arraycopy(chart.point(position), 0, point, 0, point.length);
    }

    @Override
    public void close() {
      evaluator.close();
    }
  }
}
