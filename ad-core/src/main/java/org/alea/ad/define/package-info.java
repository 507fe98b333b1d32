/**
 * How a function is defined, once for every engine: its signature, and the code that it writes over
 * typed values. Languages build their programs with the same tools.
 */
package org.alea.ad.define;
