package org.alea.host.objective;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.alea.api.Evaluator;
import org.alea.api.Hessian;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Objective;
import org.alea.api.Option;
import org.alea.api.TermTable;
import org.alea.host.run.Run;
import org.jspecify.annotations.Nullable;

/** A run's log density, whose estimates come from minibatches if the run asks for them. */
public final class LogDensity implements Objective, AutoCloseable {
  /** The option that asks for minibatches. */
  public static final Option<Integer> BATCH_SIZE =
      Option.integer("batch-size", 0, "Rows of the likelihood behind each step; 0 takes them all")
          .atLeast(0);

  private final Evaluator evaluator;
  private final @Nullable Minibatches minibatches;
  private final int batchSize;
  private final Supplier<Optional<Hessian.ProductEvaluator>> opener;
  private Hessian.@Nullable ProductEvaluator products;

  /**
   * Opens a model whose evaluations are counted.
   *
   * @throws InputException if minibatches are asked of a model that has no table of terms
   */
  public LogDensity(Run run, Model model, boolean jacobian) {
    int wanted = run.options().get(BATCH_SIZE);
    TermTable table = wanted > 0 ? table(model) : null;
    if (table != null && wanted < table.rows()) {
      minibatches = new Minibatches(run, table, jacobian, wanted);
      batchSize = wanted;
    } else {
      if (table != null) {
        run.console().note("A batch of " + wanted + " holds every row, so each step is exact.");
      }
      minibatches = null;
      batchSize = 0;
    }
    evaluator = model.open(jacobian);
    opener = () -> model.capability(Hessian.class).map(it -> it.openProducts(jacobian));
  }

  private static TermTable table(Model model) {
    TermTable table = model.capability(TermTable.class).orElse(null);
    if (table != null && table.rows() > 0) {
      return table;
    }
    String reason =
        table == null
            ? "this model offers no table of terms"
            : table.obstacle().orElse("no statement adds one term for each row of the data");
    throw new InputException(
        "option 'batch-size': the likelihood can't be split into rows: "
            + reason
            + "\nLeave the option out to use all of the data in each step.");
  }

  /** The evaluator of the whole model. */
  public Evaluator evaluator() {
    return evaluator;
  }

  /** The rows behind an estimate; 0 if estimates are exact. */
  public int batchSize() {
    return batchSize;
  }

  @Override
  public double value(double[] point, double[] gradient) {
    return evaluator.logDensityGradient(point, gradient);
  }

  @Override
  public double estimate(double[] point, long batch, double[] gradient) {
    return minibatches == null
        ? value(point, gradient)
        : minibatches.estimate(point, batch, gradient);
  }

  @Override
  public double anchor(double[] point, double[] gradient) {
    double value = value(point, gradient);
    if (minibatches != null) {
      minibatches.anchor(point, value, gradient);
    }
    return value;
  }

  @Override
  public void hessianProduct(double[] point, double[] direction, double[] product) {
    products = products != null ? products : opener.get().orElse(null);
    if (products == null) {
      Objective.super.hessianProduct(point, direction, product);
    } else if (!Double.isFinite(
        products.multiply(point, direction, new double[point.length], product))) {
      Arrays.fill(product, Double.NaN);
    }
  }

  @Override
  public void close() {
    try (evaluator) {
      if (products != null) {
        products.close();
      }
      if (minibatches != null) {
        minibatches.close();
      }
    }
  }
}
