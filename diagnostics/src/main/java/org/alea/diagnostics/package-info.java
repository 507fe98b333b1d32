/**
 * Summaries of draws (moments, quantiles, effective sample sizes, R-hat), and the warnings and the
 * verdict that follow from them.
 */
package org.alea.diagnostics;
