/** The syntax tree of a Stan program: immutable records, each with its place in the source. */
package org.alea.stan.ast;
