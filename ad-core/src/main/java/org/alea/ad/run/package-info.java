/**
 * What running code needs, whichever engine runs it: memory, the stack that the reverse pass reads,
 * kernels and their operands, and the two ways to fail.
 */
package org.alea.ad.run;
