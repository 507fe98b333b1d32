package org.alea.nuts;

import java.util.List;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.api.Variable;

/** A hand-written density for tests. */
public record Target(int dimension, long operationsPerGradient, Evaluator density)
    implements Model {
  /** A density of unknown cost. */
  public Target(int dimension, Evaluator density) {
    this(dimension, 0, density);
  }

  /** Independent normals with mean 0. */
  public static Target normal(double... sds) {
    return new Target(
        sds.length,
        (x, gradient) -> {
          double sum = 0;
          for (int i = 0; i < x.length; i++) {
            gradient[i] = -x[i] / (sds[i] * sds[i]);
            sum += x[i] * gradient[i] / 2;
          }
          return sum;
        });
  }

  /** Normals with mean 0 and sd i + 1, of which every pair has the same correlation. */
  public static Target correlated(int dimension, double correlation) {
    double shared = correlation / (1 + (dimension - 1) * correlation);
    return new Target(
        dimension,
        (x, gradient) -> {
          double total = 0;
          for (int i = 0; i < dimension; i++) {
            total += x[i] / (i + 1);
          }
          double sum = 0;
          for (int i = 0; i < dimension; i++) {
            gradient[i] = -(x[i] / (i + 1) - shared * total) / (1 - correlation) / (i + 1);
            sum += x[i] * gradient[i] / 2;
          }
          return sum;
        });
  }

  /** The logarithm of a gamma variable. */
  public static Target logGamma(double shape, double rate) {
    return new Target(
        1,
        (x, gradient) -> {
          gradient[0] = shape - rate * Math.exp(x[0]);
          return shape * x[0] - rate * Math.exp(x[0]);
        });
  }

  @Override
  public List<Variable> variables() {
    return List.of();
  }

  @Override
  public Evaluator open(boolean jacobian) {
    return density;
  }
}
