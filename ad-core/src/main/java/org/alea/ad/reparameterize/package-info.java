/**
 * Finds latent parameters x and hyperparameters φ, and builds the map x = P⁻¹ r + L⁻ᵀ z. P(φ) = L
 * L' and r(φ) are those of a normal approximation to x given φ: exact for the density's quadratic
 * terms, and learned from draws for the others.
 */
package org.alea.ad.reparameterize;
