/**
 * From a checked Stan program and its data to the IR: data become constants, functions are inlined,
 * jumps become structure, and element-wise expressions stay lazy until a statement needs them.
 */
package org.alea.stan.lowering;
