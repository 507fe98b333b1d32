/**
 * Rewrites a program for new rows, so that its parameters keep their meaning. Beside each statement
 * runs a twin on the fit's data, and whatever summarizes the rows, such as a mean, is read from it.
 */
package org.alea.stan.prediction;
