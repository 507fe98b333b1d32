/**
 * Euclidean metrics. Each holds a factor F of the inverse metric F F', and the momentum is kept as
 * F' p, which is standard normal: energies and U-turns are then plain dot products.
 */
package org.alea.nuts.metric;
