/**
 * The evidence lower bound as an objective: an expectation over noise, differentiated through the
 * map from noise to position.
 */
package org.alea.advi.elbo;
