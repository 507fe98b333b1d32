/**
 * From statements and expressions to the IR: functions are inlined, and element-wise expressions
 * stay lazy until a statement needs them.
 */
package org.alea.stan.lowering;
