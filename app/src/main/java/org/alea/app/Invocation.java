package org.alea.app;

import org.alea.host.run.Session;

/**
 * What a command runs with.
 *
 * @param arguments what the user typed
 * @param session the plugins, the console and the cancellation
 * @param streams the standard streams
 * @param console the session's console, which also takes errors
 */
record Invocation(Arguments arguments, Session session, Streams streams, StreamConsole console) {
  /** Writes a result to standard output. */
  void print(String text) {
    streams.out().print(text);
  }
}
