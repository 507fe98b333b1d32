/**
 * Optimizations of the IR, one to a file. Each has a name by which it can be switched off, and
 * leaves the density and its gradient as they were, up to rounding.
 */
package org.alea.ad.passes;
