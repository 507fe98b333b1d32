package org.alea.app;

import java.io.InputStream;
import java.io.PrintStream;

/**
 * A command's standard streams.
 *
 * @param in its input
 * @param out for results
 * @param err for progress, warnings and errors
 * @param terminal whether a person watches {@code err}, so that a line may be redrawn
 */
record Streams(InputStream in, PrintStream out, PrintStream err, boolean terminal) {}
