/** A fit's report: one HTML page with its verdict, summary, plots and provenance. */
package org.alea.criticism.report;
