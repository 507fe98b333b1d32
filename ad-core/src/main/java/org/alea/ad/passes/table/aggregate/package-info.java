/**
 * Shrinks a term table: by merging identical rows, and by sufficient statistics wherever the term
 * is a polynomial of degree 2 at most in some columns. No distribution is known here by name.
 */
package org.alea.ad.passes.table.aggregate;
