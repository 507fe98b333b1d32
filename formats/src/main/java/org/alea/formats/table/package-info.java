/**
 * Tables of named columns, as spreadsheets and databases save them. A table is opened to learn its
 * columns and its number of rows, and then streamed into arrays of their final size.
 */
package org.alea.formats.table;
