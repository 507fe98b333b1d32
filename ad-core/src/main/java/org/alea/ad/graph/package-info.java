/**
 * A program with its loops and data written out, as one graph of scalar operations. It shows which
 * elements meet in a term, which the program's text does not.
 */
package org.alea.ad.graph;
