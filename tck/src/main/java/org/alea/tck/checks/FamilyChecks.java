package org.alea.tck.checks;

import static org.alea.tck.checks.Check.require;
import static org.alea.tck.checks.Check.requireNear;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.alea.api.Approximation;
import org.alea.api.InverseMetric;
import org.alea.api.Options;
import org.alea.api.VariationalFamily;

/** The contract of a {@link VariationalFamily}. */
public record FamilyChecks(VariationalFamily family, Options options) {
  private static final double[] MEAN = {1, -20, 0.3};
  private static final double[] SD = {1, 3, 0.01};
  private static final int DIMENSION = MEAN.length;
  private static final int DRAWS = 20_000;

  /** Every clause. */
  public List<Check> all() {
    return List.of(
        new Check("starts near the guess", this::nearGuess),
        new Check("gives its map's log determinant", this::logDeterminant),
        new Check("gives the gradient by the offset", this::gradient),
        new Check("moves to the member at an offset", this::moves),
        new Check("has a score of mean zero", this::score));
  }

  private Approximation member() {
    double[] variances = Arrays.stream(SD).map(sd -> sd * sd).toArray();
    return family.near(MEAN.clone(), InverseMetric.ofDiagonal(variances), options);
  }

  private static double[] normals(int count, double sd, RandomGenerator random) {
    return DoubleStream.generate(() -> random.nextGaussian(0, sd)).limit(count).toArray();
  }

  private static double[] offset(Approximation member) {
    return normals(member.parameters(), 0.3, new SplittableRandom(1));
  }

  /** The means, then the sds, of the draws of the member at an offset. */
  private static double[][] moments(Approximation member, double[] offset) {
    RandomGenerator random = new SplittableRandom(2);
    double[][] draws = new double[DRAWS][DIMENSION];
    for (double[] draw : draws) {
      member.transform(offset, normals(DIMENSION, 1, random), draw);
    }
    double[][] moments = new double[2][DIMENSION];
    for (int i = 0; i < DIMENSION; i++) {
      int coordinate = i;
      double mean = Arrays.stream(draws).mapToDouble(draw -> draw[coordinate]).sum() / DRAWS;
      moments[0][i] = mean;
      moments[1][i] =
          Math.sqrt(
              Arrays.stream(draws).mapToDouble(draw -> Math.pow(draw[coordinate] - mean, 2)).sum()
                  / DRAWS);
    }
    return moments;
  }

  private void nearGuess() {
    Approximation member = member();
    require(member.dimension() == DIMENSION, "the dimension is " + member.dimension());
    require(member.parameters() >= DIMENSION, "an offset has no room for the location");
    double[][] moments = moments(member, new double[member.parameters()]);
    for (int i = 0; i < DIMENSION; i++) {
      requireNear("the draws' mean", MEAN[i], moments[0][i], SD[i]);
      requireNear("the log of the draws' sd", Math.log(SD[i]), Math.log(moments[1][i]), 1);
      requireNear("its mean()", moments[0][i], member.mean()[i], 0.5 * SD[i]);
      requireNear(
          "the log of its covariance()",
          2 * Math.log(moments[1][i]),
          Math.log(member.covariance().diagonal()[i]),
          1);
    }
  }

  private void logDeterminant() {
    Approximation member = member();
    double[] offset = offset(member);
    double[] noise = {0.4, -1.1, 0.7};
    double step = 1e-5;
    double[][] j = new double[DIMENSION][DIMENSION];
    for (int i = 0; i < DIMENSION; i++) {
      double[] moved = noise.clone();
      double[] below = new double[DIMENSION];
      moved[i] = noise[i] - step;
      member.transform(offset, moved, below);
      moved[i] = noise[i] + step;
      member.transform(offset, moved, j[i]);
      for (int k = 0; k < DIMENSION; k++) {
        j[i][k] = (j[i][k] - below[k]) / (2 * step);
      }
    }
    double determinant = 0;
    for (int i = 0; i < DIMENSION; i++) {
      int next = (i + 1) % DIMENSION;
      int last = (i + 2) % DIMENSION;
      determinant += j[0][i] * (j[1][next] * j[2][last] - j[1][last] * j[2][next]);
    }
    requireNear(
        "the log determinant",
        Math.log(Math.abs(determinant)),
        member.transform(offset, noise, new double[DIMENSION]),
        1e-5);
  }

  private void gradient() {
    Approximation member = member();
    double[] offset = offset(member);
    double[] noise = {0.4, -1.1, 0.7};
    double[] slope = {2, -0.5, 30};
    ToDoubleFunction<double[]> total =
        at -> {
          double[] position = new double[DIMENSION];
          double sum = member.transform(at, noise, position);
          return sum + IntStream.range(0, DIMENSION).mapToDouble(i -> slope[i] * position[i]).sum();
        };
    double[] gradient = new double[offset.length];
    Arrays.fill(gradient, 1);
    member.addGradient(offset, noise, slope, gradient);
    for (int p = 0; p < offset.length; p++) {
      Slopes.require("the derivative by parameter " + (p + 1), total, offset, p, gradient[p] - 1);
    }
  }

  private void moves() {
    Approximation member = member();
    double[][] before = moments(member, offset(member));
    Approximation moved = member.moved(offset(member));
    double[][] after = moments(moved, new double[moved.parameters()]);
    for (int i = 0; i < DIMENSION; i++) {
      requireNear("the moved member's mean", before[0][i], after[0][i], 0.05 * before[1][i]);
      requireNear("the moved member's sd", before[1][i], after[1][i], 0.05 * before[1][i]);
    }
    require(
        Arrays.deepEquals(before, moments(member, offset(member))),
        "moving changed the member itself");
  }

  private void score() {
    Approximation member = member();
    double[] offset = offset(member);
    RandomGenerator random = new SplittableRandom(3);
    double[] sums = new double[offset.length];
    double[] squares = new double[offset.length];
    for (int draw = 0; draw < DRAWS; draw++) {
      double[] score = new double[offset.length];
      member.addScore(offset, normals(DIMENSION, 1, random), score);
      for (int p = 0; p < score.length; p++) {
        sums[p] += score[p];
        squares[p] += score[p] * score[p];
      }
    }
    for (int p = 0; p < sums.length; p++) {
      requireNear(
          "the mean score of parameter " + (p + 1),
          0,
          sums[p] / DRAWS,
          5 * Math.sqrt(squares[p]) / DRAWS);
    }
  }
}
