/** Pathfinder and the Laplace approximation, judged by importance sampling. */
package org.alea.gaussian;
