package org.alea.ad.columns;

import org.alea.ad.ir.Buffer;

/** A buffer in which rows look values up, at positions from {@code from} up to {@code until}. */
record Source(Buffer buffer, int from, int until) {}
