/** The time at which a diffusion first reaches a boundary, as models of response times need it. */
@org.jspecify.annotations.NullMarked
package org.alea.distributions.diffusion;
