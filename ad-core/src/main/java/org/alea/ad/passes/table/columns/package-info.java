/**
 * Evaluates a term table and its gradient column by column, a block of rows at a time, with the
 * vector kernels. The gradient is derived once, as more columns, so nothing is recorded per row.
 */
package org.alea.ad.passes.table.columns;
