package org.alea.api;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads files of one format as {@link Data}. The host chooses it by the file's extension. */
public interface DataReader extends Plugin {
  @Override
  default String kind() {
    return "data-reader";
  }

  /** The extensions it reads, in lower case and without the dot. */
  List<String> extensions();

  /**
   * Reads a whole file.
   *
   * @throws InputException if the content is malformed; the message names the file and the place
   */
  Data read(Path file, Options options) throws IOException;
}
