/**
 * The pass that replaces a density's loops by term tables: it decides for each statement, writes
 * the new code, and says what it did.
 */
package org.alea.ad.passes.table;
