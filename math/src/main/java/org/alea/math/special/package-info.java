/**
 * Scalar special functions, accurate to a few units in the last place and right at their limits.
 * None throws: an argument outside the domain gives NaN. No result depends on the JIT's tier.
 */
package org.alea.math.special;
