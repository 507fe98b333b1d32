/** The Gaussian families on the unconstrained scale, and the dense algebra that they share. */
package org.alea.advi.family;
