/**
 * Maximizes the ELBO in rounds. Each starts afresh in coordinates scaled by the last one's result,
 * on draws of its own, so the change between rounds measures the noise as well as the drift.
 */
package org.alea.advi.ascent;
