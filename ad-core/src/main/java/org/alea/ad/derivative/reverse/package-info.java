/**
 * Reverse mode as a transformation of the IR. The forward pass computes values and local partials,
 * and saves the partials; the reverse pass is linear, so no value ever has to be put back.
 */
package org.alea.ad.derivative.reverse;
