/**
 * Forward mode as a transformation of the IR. For the small functions that solvers call many times,
 * one pass with every direction beats a reverse pass for each output.
 */
package org.alea.ad.derivative.forward;
