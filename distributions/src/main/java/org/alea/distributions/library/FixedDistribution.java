package org.alea.distributions.library;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Messages;
import org.alea.api.Distribution;
import org.alea.api.InputException;
import org.alea.distributions.definition.Condition;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Numbers;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;

/** A definition at fixed parameters. It evaluates the formulas that programs are compiled from. */
final class FixedDistribution implements Distribution {
  private final Univariate definition;
  private final double[] values;
  private final Expr[] parameters;
  private final double least;
  private final double most;

  FixedDistribution(Univariate definition, double[] values) {
    this.definition = definition;
    this.values = values.clone();
    this.parameters = Numbers.constants(this.values);
    checkParameters();
    this.least = Numbers.valueOf(definition.lowerEnd(parameters));
    this.most = Numbers.valueOf(definition.upperEnd(parameters));
  }

  private void checkParameters() {
    List<Parameter> declared = definition.parameters();
    if (values.length != declared.size()) {
      List<String> roles = declared.stream().map(Parameter::role).toList();
      throw invalid("expected the parameters " + roles + ", but found " + values.length);
    }
    for (int i = 0; i < values.length; i++) {
      String subject = "the " + declared.get(i).role();
      Domain domain = declared.get(i).domain().forGenerator();
      if (domain.isInteger() && values[i] != (int) values[i]) {
        throw invalid(subject + " is " + Messages.number(values[i]) + ", but must be an int");
      }
      domain.conditions(subject, parameters[i]).forEach(this::check);
    }
    definition.parameterConditions(parameters).forEach(this::check);
  }

  private void check(Condition condition) {
    if (condition.holds().is(0)) {
      double[] shown = condition.values().stream().mapToDouble(Numbers::valueOf).toArray();
      throw invalid(Messages.fill(condition.message(), shown));
    }
  }

  private InputException invalid(String cause) {
    return new InputException(definition.name() + ": " + cause);
  }

  @Override
  public double logDensity(double outcome) {
    if (Double.isNaN(outcome)) {
      return outcome;
    }
    boolean between = definition.isDiscrete() && outcome != Math.rint(outcome);
    return between || outcome < least || outcome > most || Double.isInfinite(outcome)
        ? Double.NEGATIVE_INFINITY
        : Numbers.valueOf(definition.logDensity(Expr.of(outcome), parameters));
  }

  @Override
  public double cdf(double outcome) {
    return cumulative(outcome, 0, y -> definition.cdf(y, parameters));
  }

  @Override
  public double logCdf(double outcome) {
    return cumulative(outcome, Double.NEGATIVE_INFINITY, y -> definition.logCdf(y, parameters));
  }

  @Override
  public double logCcdf(double outcome) {
    return cumulative(outcome, 0, y -> definition.logCcdf(y, parameters));
  }

  private double cumulative(double outcome, double belowSupport, UnaryOperator<Expr> formula) {
    if (Double.isNaN(outcome)) {
      return outcome;
    }
    double y = definition.isDiscrete() ? Math.floor(outcome) : outcome;
    return y < least ? belowSupport : Numbers.valueOf(formula.apply(Expr.of(y)));
  }

  @Override
  public double quantile(double probability) {
    Domain.UNIT_INTERVAL.conditions("the probability", Expr.of(probability)).forEach(this::check);
    if (probability == 0 || probability == 1) {
      return probability == 0 ? least : most;
    }
    return definition.quantile(probability, values);
  }

  @Override
  public double sample(RandomGenerator random) {
    return definition.intoSupport(definition.draw(random, values));
  }

  @Override
  public String toString() {
    return Arrays.stream(values)
        .mapToObj(Messages::number)
        .collect(Collectors.joining(", ", definition.name() + "(", ")"));
  }
}
