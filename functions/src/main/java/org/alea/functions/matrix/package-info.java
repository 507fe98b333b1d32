/**
 * Linear algebra: products, solves, decompositions, sparse matrices and the covariances of Gaussian
 * processes. What has no kernel of its own is written in terms of those that have.
 */
package org.alea.functions.matrix;
