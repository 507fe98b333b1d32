/**
 * Optimizations of scalar code, one to a file. Each leaves the density and its gradient as they
 * were, up to rounding.
 */
package org.alea.ad.passes.scalar;
