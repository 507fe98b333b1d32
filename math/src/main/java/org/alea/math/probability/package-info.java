/**
 * Tail probabilities on the log scale with their derivatives, and the ratios of gamma functions
 * that densities need. Nothing here throws; a result is NaN outside its domain.
 */
package org.alea.math.probability;
