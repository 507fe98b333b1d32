/**
 * The values of variables and expressions while code is written: naming, copying, joining and
 * choosing between them. Nothing here reads the syntax tree.
 */
package org.alea.stan.values;
