/**
 * Runs Markov chains with any sampler: the loop, threads, CSV files, checkpoints, and drawing until
 * the effective sample size is enough.
 */
package org.alea.host.sampling;
