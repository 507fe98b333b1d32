/**
 * Stan programs on rows that one machine can't hold. The driver has the algorithm; the executors
 * either group the rows for it, or each compile the program for their own. No part is promised API.
 */
@org.jspecify.annotations.NullMarked
package org.alea.spark;
