/** Distributions of vectors and matrices. */
package org.alea.distributions.multivariate;
