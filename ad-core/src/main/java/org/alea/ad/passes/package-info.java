/**
 * The passes of the compiler, in order, and the names by which they are switched off. The packages
 * below this one hold their code.
 */
package org.alea.ad.passes;
