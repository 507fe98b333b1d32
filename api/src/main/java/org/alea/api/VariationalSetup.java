package org.alea.api;

import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What a {@link VariationalAlgorithm} is given for one fit. */
public final class VariationalSetup {
  /** Follows a fit's progress. */
  @FunctionalInterface
  public interface Trace {
    /** Takes the ELBO after so many iterations, up to the constants that the model drops. */
    void record(long iteration, double elbo);
  }

  private final Model model;
  private final Objective logDensity;
  private final IntFunction<double[]> starts;
  private final Registry registry;
  private final Options options;
  private final RandomStreams streams;
  private int draws = 1000;
  private int batchSize;
  private @Nullable InverseMetric inverseMetric;
  private Trace trace = (_, _) -> {};

  private VariationalSetup(
      Model model,
      Objective logDensity,
      IntFunction<double[]> starts,
      Registry registry,
      Options options,
      RandomStreams streams) {
    this.model = model;
    this.logDensity = logDensity;
    this.starts = starts;
    this.registry = registry;
    this.options = options;
    this.streams = streams;
  }

  /** A setup for 1,000 draws, with no minibatches, metric or trace. */
  public static VariationalSetup of(
      Model model,
      Objective logDensity,
      IntFunction<double[]> starts,
      Registry registry,
      Options options,
      RandomStreams streams) {
    return new VariationalSetup(model, logDensity, starts, registry, options, streams);
  }

  private VariationalSetup copy() {
    VariationalSetup copy = of(model, logDensity, starts, registry, options, streams);
    copy.draws = draws;
    copy.batchSize = batchSize;
    copy.inverseMetric = inverseMetric;
    copy.trace = trace;
    return copy;
  }

  /** This setup, for so many draws. */
  public VariationalSetup withDraws(int count) {
    VariationalSetup copy = copy();
    copy.draws = count;
    return copy;
  }

  /** This setup, for a log density whose estimates use so many rows. */
  public VariationalSetup withBatchSize(int rows) {
    VariationalSetup copy = copy();
    copy.batchSize = rows;
    return copy;
  }

  /** This setup, offering a covariance to start from. */
  public VariationalSetup withInverseMetric(InverseMetric offered) {
    VariationalSetup copy = copy();
    copy.inverseMetric = offered;
    return copy;
  }

  /** This setup, reporting to a trace. */
  public VariationalSetup withTrace(Trace follower) {
    VariationalSetup copy = copy();
    copy.trace = follower;
    return copy;
  }

  /** The model, of at least one dimension. Evaluate it through {@link #logDensity()}. */
  public Model model() {
    return model;
  }

  /** The log density with the Jacobian. The host counts its evaluations, and cancels through it. */
  public Objective logDensity() {
    return logDensity;
  }

  /**
   * A point with a finite log density and gradient. Attempts give different points, but for what
   * the user or an earlier fit has fixed.
   *
   * @param attempt from 1
   * @throws InferenceException if there is none
   */
  public double[] initialPoint(int attempt) {
    return starts.apply(attempt).clone();
  }

  /** The other plugins. */
  public Registry registry() {
    return registry;
  }

  /** The values of the options, of the algorithm and of its parts. */
  public Options options() {
    return options;
  }

  /** The only source of chance. */
  public RandomStreams streams() {
    return streams;
  }

  /** How many draws will be asked for. */
  public int draws() {
    return draws;
  }

  /**
   * The rows behind each {@link Objective#estimate}, which the algorithm should then use for its
   * steps; 0 without minibatches.
   */
  public int batchSize() {
    return batchSize;
  }

  /** An estimate of the posterior covariance from an earlier fit, which may be ignored. */
  public Optional<InverseMetric> inverseMetric() {
    return Optional.ofNullable(inverseMetric);
  }

  /** Where the ELBO goes, now and then. */
  public Trace trace() {
    return trace;
  }
}
