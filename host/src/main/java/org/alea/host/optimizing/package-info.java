/** The method {@code optimize}: drives an optimizer, and checks that it ended at a maximum. */
package org.alea.host.optimizing;
