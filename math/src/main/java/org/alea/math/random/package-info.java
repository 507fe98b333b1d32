/**
 * Exact generators of standard random variates. They keep no state, and take valid parameters on
 * trust.
 */
package org.alea.math.random;
