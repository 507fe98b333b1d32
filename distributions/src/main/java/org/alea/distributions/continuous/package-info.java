/**
 * The continuous univariate distributions, one to a file, with Stan's names and parameters. Each is
 * registered by a line in the catalog.
 */
package org.alea.distributions.continuous;
