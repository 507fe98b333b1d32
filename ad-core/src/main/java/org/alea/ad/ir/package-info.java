/**
 * The intermediate representation: pure scalar expressions over flat buffers, in structured
 * statements whose loops stay loops. Every language lowers to it and every engine runs it.
 */
package org.alea.ad.ir;
