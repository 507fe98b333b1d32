/** A model as algorithms get it: whatever evaluates it is counted, and can be cancelled. */
package org.alea.host.counting;
