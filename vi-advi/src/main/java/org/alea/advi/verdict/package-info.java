/** Judges an approximation by importance sampling, and corrects its draws where that works. */
package org.alea.advi.verdict;
