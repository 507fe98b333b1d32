/** Tokens to a syntax tree, by recursive descent. The first fault ends the parse. */
package org.alea.stan.parser;
