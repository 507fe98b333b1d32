/**
 * What all fits share, whatever their {@link org.alea.host.run.Method}: options, seeds, initial
 * values, the count of gradients, and the run folder with its manifest.
 */
package org.alea.host.run;
