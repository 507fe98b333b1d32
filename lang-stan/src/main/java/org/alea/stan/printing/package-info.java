/**
 * The text of {@code print}, {@code reject} and {@code fatal_error}, with values written as Stan
 * writes them.
 */
package org.alea.stan.printing;
