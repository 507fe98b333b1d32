/** Distributions of time series, with their hidden states summed or integrated out. */
package org.alea.distributions.series;
