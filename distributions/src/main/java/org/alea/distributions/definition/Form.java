package org.alea.distributions.definition;

/** A function that Stan names after a distribution. */
public enum Form {
  LOG_DENSITY("_lpdf", "_lpmf"),
  UNNORMALIZED_LOG_DENSITY("_lupdf", "_lupmf"),
  CDF("_cdf", "_cdf"),
  LOG_CDF("_lcdf", "_lcdf"),
  LOG_CCDF("_lccdf", "_lccdf"),
  GENERATOR("_rng", "_rng"),
  QUANTILE("_qf", "_qf");

  private final String continuous;
  private final String discrete;

  Form(String continuous, String discrete) {
    this.continuous = continuous;
    this.discrete = discrete;
  }

  /** The name of this function of a distribution. */
  public String nameFor(Univariate distribution) {
    return distribution.name() + (distribution.isDiscrete() ? discrete : continuous);
  }

  public boolean isDensity() {
    return this == LOG_DENSITY || this == UNNORMALIZED_LOG_DENSITY;
  }

  /** Whether this is the CDF, its logarithm, or the logarithm of its complement. */
  public boolean isCumulative() {
    return this == CDF || this == LOG_CDF || this == LOG_CCDF;
  }
}
