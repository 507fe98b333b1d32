/** Importance weights: Pareto smoothing, and the shape k that says whether to trust them. */
package org.alea.math.importance;
