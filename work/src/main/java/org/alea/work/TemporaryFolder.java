package org.alea.work;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A new temporary folder, which closing deletes with all that is in it. */
public final class TemporaryFolder implements AutoCloseable {
  private final Path folder;

  /** Creates the folder. */
  public TemporaryFolder() {
    try {
      folder = Files.createTempDirectory("alea-fit");
    } catch (IOException e) {
      throw Failure.unchecked(e);
    }
  }

  /** Where it is. */
  public Path folder() {
    return folder;
  }

  @Override
  public void close() {
    delete(folder);
  }

  /** Deletes a file, or a folder with all that is in it. Links are not followed. */
  public static void delete(Path path) {
    try (Stream<Path> files = Files.walk(path)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw Failure.unchecked(e);
    }
  }
}
