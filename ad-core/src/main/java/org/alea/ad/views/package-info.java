/**
 * Other procedures from the same factors: the likelihood by row, draws of the observations and of
 * the parameters, and second derivatives.
 */
package org.alea.ad.views;
