/**
 * Constrained values: the maps to and from unconstrained coordinates that Stan 2.39 uses, their log
 * Jacobians, and the checks that a value meets its constraint.
 */
package org.alea.ad.define.constraint;
