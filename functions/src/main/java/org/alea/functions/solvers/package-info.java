/** Stan's solvers, as kernels that call the user's function compiled to a procedure of its own. */
package org.alea.functions.solvers;
