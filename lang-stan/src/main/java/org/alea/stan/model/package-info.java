/**
 * A program's blocks put together with its data: the constants, the parameters, and the procedures
 * that the compiler takes.
 */
package org.alea.stan.model;
