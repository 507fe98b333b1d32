/** L-BFGS: a memory of the curvature gives each direction, and a Wolfe line search its length. */
package org.alea.lbfgs;
