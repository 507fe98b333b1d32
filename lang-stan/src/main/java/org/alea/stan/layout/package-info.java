/**
 * Where each element of a variable lies in a flat vector: in a draw, or in the unconstrained
 * position. The orders are Stan's.
 */
package org.alea.stan.layout;
