/**
 * Kernels over columns of numbers, written twice with the same bits: as plain loops and with the
 * Vector API. {@link org.alea.math.simd.Simd} hands out whichever is ready.
 */
package org.alea.math.simd;
