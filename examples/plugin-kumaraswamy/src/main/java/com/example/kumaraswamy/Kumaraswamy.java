package com.example.kumaraswamy;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.alea.api.DistributionKernel;

/**
 * p(y | a, b) = a b y^(a - 1) (1 - y^a)^(b - 1) for y between 0 and 1. StrictMath gives the same
 * bits before and after the JIT compiles, which keeps seeded runs repeatable.
 */
public final class Kumaraswamy implements DistributionKernel {
  /** Made by the host. */
  public Kumaraswamy() {}

  @Override
  public String name() {
    return "kumaraswamy";
  }

  @Override
  public String description() {
    return "kumaraswamy(a, b), for outcomes between 0 and 1";
  }

  @Override
  public List<Argument> arguments() {
    return List.of(Argument.REAL, Argument.REAL, Argument.REAL);
  }

  @Override
  public double logDensity(double[] arguments, double[] partials) {
    double y = arguments[0];
    double a = arguments[1];
    double b = arguments[2];
    if (!isShape(a) || !isShape(b) || Double.isNaN(y)) {
      return Double.NaN;
    }
    if (y <= 0 || y >= 1) {
      return Double.NEGATIVE_INFINITY;
    }
    double logY = StrictMath.log(y);
    double rest = -StrictMath.expm1(a * logY); // 1 - y^a
    double logRest = StrictMath.log(rest);
    double pull = (b - 1) * (1 - rest) / rest;
    partials[0] = (a - 1 - a * pull) / y;
    partials[1] = 1 / a + logY * (1 - pull);
    partials[2] = 1 / b + logRest;
    return StrictMath.log(a) + StrictMath.log(b) + (a - 1) * logY + (b - 1) * logRest;
  }

  @Override
  public Optional<String> violation(double[] arguments) {
    return Optional.of("both shapes must be positive and finite, and the outcome a number");
  }

  @Override
  public boolean hasCdf() {
    return true;
  }

  /** The upper tail is (1 - y^a)^b. */
  @Override
  public double logTail(double[] arguments, boolean upper, double[] partials) {
    double y = arguments[0];
    double a = arguments[1];
    double b = arguments[2];
    if (!isShape(a) || !isShape(b) || Double.isNaN(y)) {
      return Double.NaN;
    }
    if (y <= 0 || y >= 1) {
      return upper == (y <= 0) ? 0 : Double.NEGATIVE_INFINITY;
    }
    double logY = StrictMath.log(y);
    double power = StrictMath.exp(a * logY);
    double logRest = StrictMath.log1p(-power);
    double chain = upper ? 1 : -1 / StrictMath.expm1(-b * logRest);
    double pull = -chain * b * power / (1 - power);
    partials[0] = pull * a / y;
    partials[1] = pull * logY;
    partials[2] = chain * logRest;
    return upper ? b * logRest : StrictMath.log(-StrictMath.expm1(b * logRest));
  }

  @Override
  public boolean canSample() {
    return true;
  }

  /** Inverts F(y) = 1 - (1 - y^a)^b. */
  @Override
  public double sample(double[] parameters, RandomGenerator random) {
    double a = parameters[0];
    double b = parameters[1];
    if (!isShape(a) || !isShape(b)) {
      return Double.NaN;
    }
    return StrictMath.pow(-StrictMath.expm1(-random.nextExponential() / b), 1 / a);
  }

  private static boolean isShape(double value) {
    return value > 0 && Double.isFinite(value);
  }
}
