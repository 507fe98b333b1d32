/**
 * Matrix algebra over tensors, shared by functions, distributions and transforms. Small sizes
 * become scalar code, which the passes see through, and larger ones become calls of kernels.
 */
package org.alea.ad.define.matrix;
