package org.alea.host.modes;

/**
 * A local maximum of the log density, on the unconstrained scale.
 *
 * @param position where it is
 * @param height the log density there
 */
public record Mode(double[] position, double height) {}
