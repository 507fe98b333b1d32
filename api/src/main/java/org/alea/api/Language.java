package org.alea.api;

import java.util.List;

/** A modelling language. The host chooses it by the source file's extension. */
public interface Language extends Plugin {
  @Override
  default String kind() {
    return "language";
  }

  /** The extensions of its source files, in lower case and without the dot. */
  List<String> extensions();

  /**
   * Parses and type-checks a source. It needs no data, so the host reads that meanwhile.
   *
   * @param registry where functions and distributions are found
   * @throws InputException if the program is wrong; the message has the file, line and cause
   */
  Program check(Source source, Registry registry);
}
