package org.alea.host.coordinates;

import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Model;
import org.alea.api.Reparameterization;
import org.alea.api.Views;
import org.alea.host.counting.ForwardingReplicates;

/** A model's views in other coordinates. The map's Jacobian belongs to the prior. */
record MappedViews(Views views, Reparameterization.Coordinates coordinates, int dimension)
    implements Views {
  @Override
  public List<Statement> statements() {
    return views.statements();
  }

  @Override
  public Model prior(boolean constants) {
    return new MappedModel(views.prior(constants), coordinates, true);
  }

  @Override
  public Model likelihood(boolean constants) {
    return new MappedModel(views.likelihood(constants), coordinates, false);
  }

  @Override
  public Model topLevelPrior() {
    return new MappedModel(views.topLevelPrior(), coordinates, false);
  }

  @Override
  public Pointwise pointwise() {
    Pointwise pointwise = views.pointwise();
    return new Pointwise() {
      @Override
      public int rows() {
        return pointwise.rows();
      }

      @Override
      public Row row(int index) {
        return pointwise.row(index);
      }

      @Override
      public RowEvaluator open() {
        return new MappedRows(pointwise.open(), new Chart(coordinates, dimension));
      }
    };
  }

  private record MappedRows(Pointwise.RowEvaluator evaluator, Chart chart)
      implements Pointwise.RowEvaluator {
    @Override
    public boolean logLikelihoods(double[] point, double[] rows) {
      return evaluator.logLikelihoods(chart.position(point), rows);
    }

    @Override
    public double weightedGradient(double[] point, double[] weights, double[] gradient) {
      return chart.evaluate(
          (x, slope) -> evaluator.weightedGradient(x, weights, slope), point, false, gradient);
    }

    @Override
    public void close() {
      evaluator.close();
    }
  }

  @Override
  public PriorSampler priorSampler() {
    PriorSampler sampler = views.priorSampler();
    Chart chart = new Chart(coordinates, dimension);
    return new PriorSampler() {
      @Override
      public double complete(double[] parameters, RandomGenerator random) {
        return sampler.complete(parameters, random);
      }

      @Override
      public double draw(RandomGenerator random, double[] point) {
        double logWeight = sampler.draw(random, point);
        System.arraycopy(chart.point(point), 0, point, 0, dimension);
        return logWeight;
      }
    };
  }

  @Override
  public Replicates replicates() {
    return mapped(views.replicates());
  }

  @Override
  public Replicates simulations() {
    return mapped(views.simulations());
  }

  private Replicates mapped(Replicates replicates) {
    return new ForwardingReplicates(
        replicates,
        () -> {
          Replicates.Generator generator = replicates.open();
          Chart chart = new Chart(coordinates, dimension);
          return (point, random, values) -> generator.draw(chart.position(point), random, values);
        });
  }
}
