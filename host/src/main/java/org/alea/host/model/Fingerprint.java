package org.alea.host.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.alea.host.work.Failure;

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
    MessageDigest digest = digest();
    try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
      in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    }
    return new Fingerprint(role, absolute, HexFormat.of().formatHex(digest.digest()));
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

  /** The SHA-256 of a text, in hexadecimal. */
  public static String ofText(String text) {
    return HexFormat.of().formatHex(digest().digest(text.getBytes(StandardCharsets.UTF_8)));
  }

  /** Whether the file still holds the same bytes. */
  public boolean isCurrent() {
    return !sha256.isEmpty() && of(role, file).sha256.equals(sha256);
  }

  private static MessageDigest digest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
