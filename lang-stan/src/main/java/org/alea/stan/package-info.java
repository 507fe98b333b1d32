/**
 * The Stan language as plugins: the language itself, and its constraint transforms as functions.
 * The packages below take a program through lexer, parser, types and lowering.
 */
package org.alea.stan;
