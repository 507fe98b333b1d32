/**
 * A density as a model: its factors and parameters, what flows into each, and whether it belongs to
 * the prior or the likelihood.
 */
package org.alea.ad.factors;
