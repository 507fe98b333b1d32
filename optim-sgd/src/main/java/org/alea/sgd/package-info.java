/**
 * Stochastic gradient methods. Each plugin is one rule for a step; the two ways to climb, on a
 * noisy objective and on one that can be evaluated exactly, are shared.
 */
package org.alea.sgd;
