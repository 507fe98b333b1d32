/**
 * The functions of integers and reals, which also apply to each element of a container. A family is
 * one class, and {@link org.alea.functions.scalar.Vectorized} gives it Stan's signatures.
 */
package org.alea.functions.scalar;
