package org.alea.advi.ascent;

import org.alea.api.Approximation;

/**
 * Where a climb of the ELBO ended.
 *
 * @param member the approximation
 * @param iterations the optimizer's steps
 * @param converged whether the test of convergence ended it
 */
public record ElboMaximum(Approximation member, long iterations, boolean converged) {}
