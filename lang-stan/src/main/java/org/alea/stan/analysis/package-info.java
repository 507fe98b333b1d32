/**
 * What the syntax tree alone says: which variables a statement reads and assigns, what a function
 * may do, and the same statements without their jumps.
 */
package org.alea.stan.analysis;
