/**
 * The term table: rows of data with one term body. This package splits a statement's sum into
 * tables, and writes a small table as a loop.
 */
package org.alea.ad.passes.table.terms;
