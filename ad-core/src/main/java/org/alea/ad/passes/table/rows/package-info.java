/**
 * The iterations of a loop nest as rows, and the data that they read as columns. Everything here
 * runs once, while a model is prepared, in time linear in the rows.
 */
package org.alea.ad.passes.table.rows;
