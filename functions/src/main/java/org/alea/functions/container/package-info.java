/**
 * The arithmetic operators, and the functions that build, cut, reorder and reduce containers. Most
 * give a lazy tensor or a plain loop, so that a chain of them fuses into one term.
 */
package org.alea.functions.container;
