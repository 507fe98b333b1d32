/** Distributions of a scalar outcome given a vector: of classes, cut points or coefficients. */
package org.alea.distributions.regression;
