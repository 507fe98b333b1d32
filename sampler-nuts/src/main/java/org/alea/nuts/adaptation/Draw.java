package org.alea.nuts.adaptation;

/** A position of warm-up with the gradient there. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and copying would double the memory.
record Draw(double[] position, double[] gradient) {}
