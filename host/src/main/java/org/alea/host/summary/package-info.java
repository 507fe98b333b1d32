/**
 * Summaries of draws in bounded memory: a store that spills rows to disk and gives them back by
 * column, and the summary of such stores or of CSV files.
 */
package org.alea.host.summary;
