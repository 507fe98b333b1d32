/**
 * Finds where a fit starts, and at what scale: the best Gaussian along the climbs of the log
 * density from several points, in the manner of Pathfinder (Zhang, Carpenter, Gelman and Vehtari,
 * 2022).
 */
package org.alea.advi.start;
