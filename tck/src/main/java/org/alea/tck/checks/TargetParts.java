package org.alea.tck.checks;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Hessian;
import org.alea.api.Model;
import org.alea.api.TermTable;
import org.alea.api.Views;

/** A target's capabilities. Its prior is normal with sd 5, and its likelihood has equal rows. */
record TargetParts(Target target) implements Views, TermTable, Hessian {
  private static final double SD = 5;
  private static final int ROWS = 1000;

  private static double prior(double[] position, double[] gradient) {
    Arrays.setAll(gradient, i -> -position[i] / (SD * SD));
    return Arrays.stream(position)
        .map(x -> -0.5 * (x * x / (SD * SD) + Math.log(2 * Math.PI * SD * SD)))
        .sum();
  }

  /** So much of the prior, plus so much of the likelihood. */
  private double blend(double ofPrior, double ofLikelihood, double[] position, double[] gradient) {
    double[] slope = new double[position.length];
    double prior = prior(position, slope);
    double whole = target.density().logDensityGradient(position, gradient);
    Arrays.setAll(gradient, i -> ofLikelihood * gradient[i] + (ofPrior - ofLikelihood) * slope[i]);
    return Double.isFinite(whole) ? ofLikelihood * (whole - prior) + ofPrior * prior : whole;
  }

  @Override
  public Model prior(boolean constants) {
    return new Target(target.start(), TargetParts::prior, List.of(), 0);
  }

  @Override
  public Model likelihood(boolean constants) {
    return new Target(target.start(), (x, gradient) -> blend(0, 1, x, gradient), List.of(), 0);
  }

  @Override
  public PriorSampler priorSampler() {
    return new PriorSampler() {
      @Override
      public double complete(double[] parameters, RandomGenerator random) {
        Arrays.setAll(
            parameters,
            i -> Double.isNaN(parameters[i]) ? SD * random.nextGaussian() : parameters[i]);
        return 0;
      }

      @Override
      public double draw(RandomGenerator random, double[] position) {
        Arrays.fill(position, Double.NaN);
        return complete(position, random);
      }
    };
  }

  @Override
  public int rows() {
    return ROWS;
  }

  @Override
  public BatchEvaluator open(boolean jacobian) {
    return (position, _, count, scale, gradient) ->
        blend(1, scale * count / ROWS, position, gradient);
  }

  @Override
  public ProductEvaluator openProducts(boolean jacobian) {
    return (position, direction, gradient, product) -> {
      target.objective().hessianProduct(position, direction, product);
      return target.density().logDensityGradient(position, gradient);
    };
  }
}
