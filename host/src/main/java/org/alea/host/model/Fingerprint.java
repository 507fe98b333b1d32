package org.alea.host.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.alea.work.Failure;
import org.alea.work.Sha256;

/**
 * What an input file held.
 *
 * @param role what it is to the run: {@code model}, {@code include}, {@code data} or an option
 * @param file its absolute path
 * @param sha256 in hexadecimal; empty for what is not a regular file, as a pipe can be read once
 */
public record Fingerprint(String role, Path file, String sha256) {
  /** Reads a file. */
  public static Fingerprint of(String role, Path file) {
    Path absolute = file.toAbsolutePath();
    if (!Files.isRegularFile(file)) {
      return new Fingerprint(role, absolute, "");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new Fingerprint(role, absolute, Sha256.of(in));
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    }
  }

  /** Reads the source and the data files of a request. */
  public static List<Fingerprint> of(ModelRequest request) {
    List<Fingerprint> all = new ArrayList<>();
    if (!request.isProvided()) {
      all.add(of("model", Path.of(request.model())));
    }
    for (Path file : request.dataFiles()) {
      all.add(of("data", file));
    }
    return all;
  }

  /** Whether the file still holds the same bytes. */
  public boolean isCurrent() {
    return !sha256.isEmpty() && of(role, file).sha256.equals(sha256);
  }
}
