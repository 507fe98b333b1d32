/**
 * Walks over the IR that several passes share: rewriting, what is read and written, what depends on
 * the parameters, and how much work code does.
 */
package org.alea.ad.ir.analysis;
