package org.alea.nuts;

import java.util.Arrays;
import org.alea.api.ChainSetup;
import org.alea.api.InputException;
import org.alea.api.InverseMetric;
import org.alea.api.Options;
import org.alea.nuts.adaptation.Correction;
import org.alea.nuts.adaptation.CovarianceLearner;
import org.alea.nuts.adaptation.FisherLearner;
import org.alea.nuts.adaptation.MetricLearner;
import org.alea.nuts.adaptation.Windows;
import org.alea.nuts.metric.Forms;

/** What the option {@code metric} stands for. */
enum MetricChoice {
  AUTO,
  DIAGONAL,
  LOW_RANK,
  DENSE,
  UNIT,
  STAN_DIAGONAL,
  STAN_DENSE;

  private static final int MOST_DENSE_DIMENSIONS = 5000;

  static MetricChoice of(Options options) {
    return switch (options.get(NutsOptions.METRIC)) {
      case "diag" -> DIAGONAL;
      case "low-rank" -> LOW_RANK;
      case "dense" -> DENSE;
      case "unit", "unit_e" -> UNIT;
      case "diag_e" -> STAN_DIAGONAL;
      case "dense_e" -> STAN_DENSE;
      default -> AUTO;
    };
  }

  boolean isDense() {
    return this == DENSE || this == STAN_DENSE;
  }

  /** The metric that was offered, as far as this choice allows, or else the unit metric. */
  InverseMetric given(ChainSetup setup) {
    int dimension = setup.model().dimension();
    if (isDense() && dimension > MOST_DENSE_DIMENSIONS) {
      throw new InputException(
          "a dense metric takes at most "
              + MOST_DENSE_DIMENSIONS
              + " parameters, and the model has "
              + dimension
              + "; use --metric low-rank");
    }
    if (this == UNIT || setup.inverseMetric().isEmpty()) {
      double[] ones = new double[dimension];
      Arrays.fill(ones, 1);
      return InverseMetric.ofDiagonal(ones);
    }
    InverseMetric offered = setup.inverseMetric().get();
    if (offered.dimension() != dimension) {
      throw new InputException(
          "the given metric has "
              + offered.dimension()
              + " rows, but the model has "
              + dimension
              + " unconstrained parameters");
    }
    boolean diagonal = this == DIAGONAL || this == STAN_DIAGONAL;
    return diagonal ? InverseMetric.ofDiagonal(offered.diagonal()) : offered;
  }

  MetricLearner learner(ChainSetup setup) {
    return switch (this) {
      case AUTO -> fisher(setup, Correction.IF_IT_PAYS);
      case DIAGONAL -> fisher(setup, Correction.NONE);
      case LOW_RANK -> fisher(setup, Correction.LOW_RANK);
      case DENSE -> fisher(setup, Correction.FULL);
      case UNIT -> MetricLearner.NONE;
      case STAN_DIAGONAL, STAN_DENSE -> stan(setup);
    };
  }

  /** The metric in the form that the CSV file's header announces. */
  InverseMetric reported(InverseMetric metric) {
    return isDense() ? Forms.dense(metric) : metric;
  }

  private static MetricLearner fisher(ChainSetup setup, Correction correction) {
    return new FisherLearner(
        setup.model(), setup.warmup(), correction, setup.inverseMetric().isPresent());
  }

  private MetricLearner stan(ChainSetup setup) {
    Options options = setup.options();
    Windows windows =
        Windows.doubling(
            setup.warmup(),
            options.get(NutsOptions.INIT_BUFFER),
            options.get(NutsOptions.WINDOW),
            options.get(NutsOptions.TERM_BUFFER));
    return new CovarianceLearner(setup.model().dimension(), isDense(), windows);
  }
}
