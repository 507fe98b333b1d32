/** Differential equations, roots and integrals, with derivatives. A solver allocates only once. */
package org.alea.math.solvers;
