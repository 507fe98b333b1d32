package org.alea.api;

import java.nio.file.Path;
import java.util.List;

/**
 * The text of a program.
 *
 * @param name what messages call it, usually the file's path as the user wrote it
 * @param text the whole text
 * @param includePaths where included files are looked for, in order; the host puts the source's own
 *     folder last
 */
public record Source(String name, String text, List<Path> includePaths) {
  /** Copies the list. */
  public Source {
    includePaths = List.copyOf(includePaths);
  }

  /** A source that includes nothing. */
  public static Source of(String name, String text) {
    return new Source(name, text, List.of());
  }
}
