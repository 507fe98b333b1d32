/**
 * Matches the values of a data file, or of initial values, with the declarations of a program, and
 * says where they differ.
 */
package org.alea.stan.binding;
