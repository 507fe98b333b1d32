/**
 * Forward mode as a transformation of the IR. It serves the small functions that solvers call many
 * times, where one pass with every direction beats a reverse pass for each output.
 */
package org.alea.ad.forward;
