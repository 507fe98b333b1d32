package org.alea.host.counting;

import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Model;
import org.alea.api.Views;

/** Views whose densities tick a meter, and whose draws can be cancelled. */
record CountedViews(Views views, Meter meter) implements Views {
  @Override
  public List<Statement> statements() {
    return views.statements();
  }

  @Override
  public Model prior(boolean constants) {
    return new CountedModel(views.prior(constants), meter);
  }

  @Override
  public Model likelihood(boolean constants) {
    return new CountedModel(views.likelihood(constants), meter);
  }

  @Override
  public Model topLevelPrior() {
    return new CountedModel(views.topLevelPrior(), meter);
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
        return new CountedRows(pointwise.open(), meter);
      }
    };
  }

  private record CountedRows(Pointwise.RowEvaluator evaluator, Meter meter)
      implements Pointwise.RowEvaluator {
    @Override
    public boolean logLikelihoods(double[] position, double[] rows) {
      meter.tick();
      return evaluator.logLikelihoods(position, rows);
    }

    @Override
    public double weightedGradient(double[] position, double[] weights, double[] gradient) {
      meter.tick();
      return evaluator.weightedGradient(position, weights, gradient);
    }

    @Override
    public void close() {
      evaluator.close();
    }
  }

  @Override
  public PriorSampler priorSampler() {
    PriorSampler sampler = views.priorSampler();
    return new PriorSampler() {
      @Override
      public double complete(double[] parameters, RandomGenerator random) {
        meter.check();
        return sampler.complete(parameters, random);
      }

      @Override
      public double draw(RandomGenerator random, double[] position) {
        meter.check();
        return sampler.draw(random, position);
      }
    };
  }

  @Override
  public Replicates replicates() {
    return counted(views.replicates());
  }

  @Override
  public Replicates simulations() {
    return counted(views.simulations());
  }

  private Replicates counted(Replicates replicates) {
    return new ForwardingReplicates(
        replicates,
        () -> {
          Replicates.Generator generator = replicates.open();
          return (position, random, values) -> {
            meter.check();
            return generator.draw(position, random, values);
          };
        });
  }
}
