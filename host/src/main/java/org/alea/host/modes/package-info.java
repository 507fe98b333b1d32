/** Finds a posterior's modes and weighs them, so that no fit hides one that has mass. */
package org.alea.host.modes;
