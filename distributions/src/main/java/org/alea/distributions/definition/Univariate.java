package org.alea.distributions.definition;

import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Terms;
import org.alea.ad.ir.Expr;
import org.alea.math.random.Variates;

/**
 * A distribution of one scalar, given by formulas from which the gradients are derived.
 *
 * <p>Throughout, {@code y} is the outcome and {@code p} holds the parameters in Stan's order. A
 * subclass writes the protected formulas, which need to hold only for valid parameters and inside
 * the support. The public methods add what happens at its ends and beyond.
 */
public abstract class Univariate {
  protected static final Expr ZERO = Expr.of(0.0);
  protected static final Expr ONE = Expr.of(1.0);
  protected static final Expr INFINITY = Expr.of(Double.POSITIVE_INFINITY);
  protected static final Expr NEGATIVE_INFINITY = Expr.of(Double.NEGATIVE_INFINITY);

  private final String name;
  private final Domain outcome;
  private final List<Parameter> parameters;

  /**
   * Starts a definition.
   *
   * @param outcome the outcomes that the density does not reject, which may exceed the support
   */
  protected Univariate(String name, Domain outcome, Parameter... parameters) {
    this.name = name;
    this.outcome = outcome;
    this.parameters = List.of(parameters);
  }

  public final String name() {
    return name;
  }

  public final List<Parameter> parameters() {
    return parameters;
  }

  public final boolean isDiscrete() {
    return outcome.isInteger();
  }

  /** Whether Stan has this function of the distribution. */
  public boolean offers(Form form) {
    return form != Form.QUANTILE;
  }

  /** Whether Stan's functions take containers as well as scalars. */
  public boolean isVectorized() {
    return true;
  }

  // Checks

  /** The outcomes that a function does not reject. */
  public final Domain outcomeDomain(Form form) {
    if (form == Form.QUANTILE) {
      return Domain.UNIT_INTERVAL;
    }
    return form.isCumulative() ? cumulativeDomain() : outcome;
  }

  /** The outcomes that the CDFs do not reject. */
  protected Domain cumulativeDomain() {
    return isDiscrete() ? Domain.INTEGER : outcome;
  }

  /** What must hold between the parameters. */
  public List<Condition> parameterConditions(Expr[] p) {
    return List.of();
  }

  /** What must hold between the outcome and the parameters. */
  public List<Condition> outcomeConditions(Form form, Expr y, Expr[] p) {
    return List.of();
  }

  /** Writes any check of a density that no {@link Condition} can put into words. */
  public void checkDensity(Code code, String function, Expr y, Expr[] p) {}

  // The support

  /** The least possible outcome, or the bound that outcomes approach. */
  public Expr lowerEnd(Expr[] p) {
    return NEGATIVE_INFINITY;
  }

  /** The greatest possible outcome, or the bound that outcomes approach. */
  public Expr upperEnd(Expr[] p) {
    return INFINITY;
  }

  /**
   * Where {@link #term} holds, among the outcomes that are not rejected; elsewhere the density is
   * 0. A condition on the outcome alone costs nothing when the data satisfy it.
   */
  protected Expr hasDensity(Expr y, Expr[] p) {
    return Expr.of(1);
  }

  // The formulas

  /** The log density as a top-level sum, so that constants can be dropped and rows merged. */
  protected abstract Expr term(Expr y, Expr[] p);

  /** The log probability of an outcome above y, or else of one up to y. */
  protected abstract Expr tail(Expr y, Expr[] p, boolean upper);

  /** The least outcome whose CDF reaches a probability that is strictly between 0 and 1. */
  public double quantile(double probability, double[] p) {
    return new Inversion(this, p).solve(probability);
  }

  /** The quantile with its gradient, for a distribution that offers {@link Form#QUANTILE}. */
  public Expr quantile(Expr probability, Expr[] p) {
    throw new UnsupportedOperationException(name + " has no differentiable quantile");
  }

  /** Draws an outcome. */
  public double draw(RandomGenerator random, double[] p) {
    return quantile(Variates.uniform(random), p);
  }

  /** The outcome between the ends of the support that a draw stands for. */
  public double intoSupport(double draw) {
    return draw;
  }

  // The whole functions

  /** The log density of an outcome that is not rejected. */
  public final Expr logDensity(Expr y, Expr... p) {
    return Expr.select(hasDensity(y, p), term(y, p), NEGATIVE_INFINITY);
  }

  /** The log density without the summands that depend on data alone. */
  public final Expr unnormalizedLogDensity(Expr y, Expr... p) {
    Expr varying = Terms.withoutConstants(term(y, p));
    return Expr.select(hasDensity(y, p), varying, NEGATIVE_INFINITY);
  }

  /** The probability of an outcome up to y. */
  public Expr cdf(Expr y, Expr... p) {
    return logCdf(y, p).exp();
  }

  /** The log probability of an outcome up to y. */
  public final Expr logCdf(Expr y, Expr... p) {
    Expr certain = atEnd(y, upperEnd(p), p, 1);
    Expr inside = Expr.select(isBelow(y, p), NEGATIVE_INFINITY, tail(y, p, false));
    return Expr.select(y.ge(upperEnd(p)), certain, inside);
  }

  /** The log probability of an outcome above y. */
  public final Expr logCcdf(Expr y, Expr... p) {
    Expr certain = atEnd(y, lowerEnd(p), p, -1);
    Expr inside = Expr.select(y.ge(upperEnd(p)), NEGATIVE_INFINITY, tail(y, p, true));
    return Expr.select(isBelow(y, p), certain, inside);
  }

  private Expr isBelow(Expr y, Expr[] p) {
    return isDiscrete() ? y.lt(lowerEnd(p)) : y.le(lowerEnd(p));
  }

  /** Zero. Exactly at a finite end with a finite density, it has the slope from inside. */
  private Expr atEnd(Expr y, Expr end, Expr[] p, int sign) {
    Expr distance = y.minus(end);
    if (isDiscrete() || distance.isStatic() || end.isFinite().is(0)) {
      return ZERO;
    }
    Expr density = logDensity(end, p).exp().detach();
    return Expr.select(
        y.eq(end).and(density.isFinite()), distance.times(sign).times(density), ZERO);
  }
}
