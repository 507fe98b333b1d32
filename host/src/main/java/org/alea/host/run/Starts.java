package org.alea.host.run;

import java.util.List;

/**
 * Points at which the log density and its gradient are finite.
 *
 * @param all in the order drawn
 * @param highest the one of highest density
 */
public record Starts(List<double[]> all, double[] highest) {}
