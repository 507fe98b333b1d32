/**
 * Proves that a Stan program's log density is a part that reads no row, plus a term for each row.
 * Any subset of the rows can then be compiled alone. A program that can't be proved so is refused.
 */
@org.jspecify.annotations.NullMarked
package org.alea.spark.rows;
