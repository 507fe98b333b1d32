/**
 * Sums integer parameters out of a density by variable elimination, and draws them back. The terms
 * that read integers are found by running the program on their dependences alone.
 */
@org.jspecify.annotations.NullMarked
package org.alea.ad.marginalize;
