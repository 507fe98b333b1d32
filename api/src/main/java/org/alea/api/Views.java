package org.alea.api;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/**
 * A capability of a {@link Model}: its prior and its likelihood apart, and draws from each. A
 * hand-written model implements this interface too, and overrides the views that it has.
 *
 * <p>Every view has the model's coordinates. One that can't be had throws {@link InputException},
 * whose message names the line and the reason.
 */
public interface Views {
  /** The option by which a user settles the role of a statement that could be either. */
  Option<String> ROLES =
      Option.text("role", "", "A line's role, such as 12=prior or 15=likelihood, with commas");

  /** What a statement adds to. */
  enum Role {
    /** The density of the parameters. */
    PRIOR,
    /** The density of the observations. */
    LIKELIHOOD,
    /** The program does not show which. */
    UNKNOWN
  }

  /**
   * A statement that adds to the log density. One that adds to both parts is listed twice.
   *
   * @param line in the source, from 1; 0 if it has none
   * @param role what it adds to
   */
  record Statement(int line, Role role) {}

  /** The log likelihood of each observation. The rows add up to {@code likelihood(true)}. */
  interface Pointwise {
    /**
     * What one row stands for.
     *
     * @param line of its statement
     * @param variable the data that it observes; empty if that is not known
     * @param element the place in that data, from 0 with the last index fastest; or -1
     * @param value that element; NaN if it is not known, or if the density is of a function of it
     */
    record Row(int line, String variable, int element, double value) {}

    /** Evaluates rows for one thread at a time, under the rules of {@link Evaluator}. */
    interface RowEvaluator extends AutoCloseable {
      /** Writes the log likelihood of each row, and returns false if the point is rejected. */
      boolean logLikelihoods(double[] position, double[] rows);

      /** The sum of the rows times their weights, and its gradient. */
      default double weightedGradient(double[] position, double[] weights, double[] gradient) {
        throw new InputException("this model has no gradient of single observations");
      }

      /** Releases any threads or other resources. */
      @Override
      default void close() {}
    }

    /** The number of rows. They follow the statements, and then each statement's own order. */
    int rows();

    /** What a row, counted from 0, stands for. */
    default Row row(int index) {
      return new Row(0, "", -1, Double.NaN);
    }

    /** Opens an evaluator. */
    RowEvaluator open();
  }

  /** Draws from the prior, for one thread at a time. */
  interface PriorSampler {
    /**
     * Draws the parameters whose columns are NaN, given the others.
     *
     * @param parameters the parameters' columns of a draw, on the constrained scale
     * @return the log of the prior's density as written, with every constant, over the density of
     *     this draw. Draws are exact where that is the same for all, and its mean on the natural
     *     scale is then the prior's total mass. Negative infinity marks a draw to discard
     */
    double complete(double[] parameters, RandomGenerator random);

    /** Draws every parameter, as an unconstrained position; returns as {@link #complete} does. */
    double draw(RandomGenerator random, double[] position);
  }

  /** Draws of the observations, given the parameters and all the data that they depend on. */
  interface Replicates {
    /** Draws for one thread at a time. */
    interface Generator {
      /**
       * Writes the columns of {@link #variables()}. An element that no statement observes is NaN.
       *
       * @return false if the model rejected the point
       */
      boolean draw(double[] position, RandomGenerator random, double[] values);
    }

    /** The observed variables, under the names and with the sizes of the data. */
    List<Variable> variables();

    /**
     * Why a draw is not a new data set from the model, if it is not: an observation's distribution
     * may read the observations, as in an autoregression, and is then given the real ones.
     */
    default Optional<String> conditioning() {
      return Optional.empty();
    }

    /** The variables of the data on whose values the draws depend, if that is known. */
    default Optional<Set<String>> inputs() {
      return Optional.empty();
    }

    /** Opens a generator. */
    Generator open();
  }

  /** The statements in the order of the source; empty for a model that has none. */
  default List<Statement> statements() {
    return List.of();
  }

  /**
   * The model without its observations. The log Jacobian belongs to it.
   *
   * @param constants whether to keep those that {@code ~} would drop
   */
  Model prior(boolean constants);

  /**
   * The log likelihood as a model, with no Jacobian. With the prior it is the whole, up to a
   * constant.
   */
  Model likelihood(boolean constants);

  /**
   * The part of the prior that states beliefs, with no Jacobian. It leaves out the distributions of
   * group effects and the like, which other parameters govern.
   */
  default Model topLevelPrior() {
    throw new InputException("this model does not tell its top-level priors from the others");
  }

  /** The likelihood by observation, with every constant. */
  default Pointwise pointwise() {
    throw new InputException("this model does not give the likelihood of each observation");
  }

  /** Opens a sampler of the prior. */
  default PriorSampler priorSampler() {
    throw new InputException("this model can't draw from its prior");
  }

  /**
   * As {@link #replicates()}, but any integer parameters are drawn from their prior given the
   * others, and not given the observations. They are then a new data set's own.
   */
  default Replicates simulations() {
    return replicates();
  }

  /** Draws of the observations. */
  default Replicates replicates() {
    throw new InputException("this model can't draw its observations");
  }
}
