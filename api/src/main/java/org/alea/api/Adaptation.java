package org.alea.api;

/**
 * What a chain's warm-up settled on, as the CSV file records it.
 *
 * @param stepSize the step size, or the scale of proposals
 * @param inverseMetric the estimate of the posterior covariance on the unconstrained scale
 */
public record Adaptation(double stepSize, InverseMetric inverseMetric) {}
