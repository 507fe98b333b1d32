/**
 * The expressions and primitives that distributions share, each accurate in value and gradient
 * where its plain form would overflow or cancel.
 */
package org.alea.distributions.formulas;
