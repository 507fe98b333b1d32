package org.alea.dsl;

import java.util.ArrayList;
import java.util.List;

/**
 * A distribution with its parameters, which mean what they do in Stan. Where the outcome or a
 * parameter is a sequence, the density is the product over its elements.
 *
 * @param <Y> the type of its outcomes
 */
public final class Density<Y extends Value> {
  private final String name;
  private final List<Value> parameters;

  private Density(String name, Value... parameters) {
    this.name = name;
    this.parameters = List.of(parameters);
  }

  /** Any distribution of Stan's or of a plugin, by name: {@code named("weibull", shape, scale)}. */
  public static Density<Value> named(String name, Value... parameters) {
    return new Density<>(name, parameters);
  }

  /** The log density or mass, with its constants. */
  public Real logDensity(Y outcome) {
    return at("_lpdf", outcome);
  }

  /** The log probability of at most the outcome. */
  public Real logCdf(Y outcome) {
    return at("_lcdf", outcome);
  }

  /** The log probability of more than the outcome. */
  public Real logCcdf(Y outcome) {
    return at("_lccdf", outcome);
  }

  /** One random number, for {@link ModelBuilder#generate}. The parameters must give one outcome. */
  public Real draw() {
    return Library.real(name + "_rng", parameters.toArray(new Value[0]));
  }

  /**
   * A random vector, for {@link ModelBuilder#generate}: one draw for each element of a sequence.
   */
  public Vector drawVector() {
    return Library.vector(name + "_rng", parameters.toArray(new Value[0]));
  }

  Real at(String suffix, Value outcome) {
    List<Value> arguments = new ArrayList<>(parameters);
    arguments.addFirst(outcome);
    return Library.real(name + suffix, arguments.toArray(new Value[0]));
  }

  public static Density<Reals> normal(Reals mean, Reals sd) {
    return new Density<>("normal", mean, sd);
  }

  public static Density<Reals> normal(double mean, double sd) {
    return normal(Real.of(mean), Real.of(sd));
  }

  public static Density<Reals> normal(double mean, Reals sd) {
    return normal(Real.of(mean), sd);
  }

  public static Density<Reals> normal(Reals mean, double sd) {
    return normal(mean, Real.of(sd));
  }

  public static Density<Reals> lognormal(Reals logMean, Reals logSd) {
    return new Density<>("lognormal", logMean, logSd);
  }

  public static Density<Reals> lognormal(double logMean, double logSd) {
    return lognormal(Real.of(logMean), Real.of(logSd));
  }

  public static Density<Reals> cauchy(Reals location, Reals scale) {
    return new Density<>("cauchy", location, scale);
  }

  public static Density<Reals> cauchy(double location, double scale) {
    return cauchy(Real.of(location), Real.of(scale));
  }

  public static Density<Reals> studentT(Reals degrees, Reals location, Reals scale) {
    return new Density<>("student_t", degrees, location, scale);
  }

  public static Density<Reals> studentT(double degrees, double location, double scale) {
    return studentT(Real.of(degrees), Real.of(location), Real.of(scale));
  }

  public static Density<Reals> studentT(double degrees, Reals location, Reals scale) {
    return studentT(Real.of(degrees), location, scale);
  }

  public static Density<Reals> exponential(Reals rate) {
    return new Density<>("exponential", rate);
  }

  public static Density<Reals> exponential(double rate) {
    return exponential(Real.of(rate));
  }

  public static Density<Reals> gamma(Reals shape, Reals rate) {
    return new Density<>("gamma", shape, rate);
  }

  public static Density<Reals> gamma(double shape, double rate) {
    return gamma(Real.of(shape), Real.of(rate));
  }

  public static Density<Reals> beta(Reals a, Reals b) {
    return new Density<>("beta", a, b);
  }

  public static Density<Reals> beta(double a, double b) {
    return beta(Real.of(a), Real.of(b));
  }

  public static Density<Ints> bernoulli(Reals chance) {
    return new Density<>("bernoulli", chance);
  }

  public static Density<Ints> bernoulliLogit(Reals logOdds) {
    return new Density<>("bernoulli_logit", logOdds);
  }

  public static Density<Ints> binomial(Ints trials, Reals chance) {
    return new Density<>("binomial", trials, chance);
  }

  public static Density<Ints> binomialLogit(Ints trials, Reals logOdds) {
    return new Density<>("binomial_logit", trials, logOdds);
  }

  public static Density<Ints> poisson(Reals rate) {
    return new Density<>("poisson", rate);
  }

  public static Density<Ints> poissonLog(Reals logRate) {
    return new Density<>("poisson_log", logRate);
  }

  public static Density<Ints> negBinomial2(Reals mean, Reals precision) {
    return new Density<>("neg_binomial_2", mean, precision);
  }

  public static Density<Vector> dirichlet(Vector concentrations) {
    return new Density<>("dirichlet", concentrations);
  }

  public static Density<Vector> multiNormal(Vector mean, Matrix covariance) {
    return new Density<>("multi_normal", mean, covariance);
  }

  public static Density<Vector> multiNormalCholesky(Vector mean, Matrix factor) {
    return new Density<>("multi_normal_cholesky", mean, factor);
  }

  public static Density<Matrix> lkjCorrCholesky(Real shape) {
    return new Density<>("lkj_corr_cholesky", shape);
  }

  public static Density<Matrix> lkjCorrCholesky(double shape) {
    return lkjCorrCholesky(Real.of(shape));
  }
}
