/**
 * What defines a univariate distribution: the domains of its arguments, and its scalar formulas.
 * Both Stan's vectorized functions and the Java interface are made from these.
 */
package org.alea.distributions.definition;
