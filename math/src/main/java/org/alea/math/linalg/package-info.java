/**
 * Dense linear algebra on row-major arrays, each given with the position of its first element. An
 * instance keeps its scratch memory, so it serves one thread and then allocates nothing.
 */
package org.alea.math.linalg;
