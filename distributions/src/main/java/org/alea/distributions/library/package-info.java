/**
 * Turns scalar definitions, built in or from a plugin's kernel, into Stan's vectorized functions,
 * and loads each only when a program names it.
 */
package org.alea.distributions.library;
