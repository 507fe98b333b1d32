/** Simulation-based calibration of an algorithm on a model. */
@org.jspecify.annotations.NullMarked
package org.alea.criticism.calibrate;
