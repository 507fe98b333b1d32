/** Parquet files as tables: the wanted columns stream, a batch at a time, into their arrays. */
package org.alea.parquet;
