/**
 * Where a language hands over: it runs what depends on data alone, and turns its procedures into a
 * model, through the passes and a gradient engine.
 */
package org.alea.ad.model;
