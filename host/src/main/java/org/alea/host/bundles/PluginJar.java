package org.alea.host.bundles;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.alea.work.Sha256;

/** A private copy of a JAR, which stays as it is whatever happens to the file. */
final class PluginJar {
  private final Path file;
  private final byte[] bytes;
  private final String content;

  private PluginJar(Path file, byte[] bytes, String content) {
    this.file = file;
    this.bytes = bytes;
    this.content = content;
  }

  /** Copies a file, and checks every entry against its checksum. */
  static PluginJar read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    Map<String, String> entries = new TreeMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        entries.put(entry.getName(), Sha256.of(zip));
      }
    } catch (IllegalArgumentException e) {
      throw new ZipException(e.getMessage());
    }
    if (entries.isEmpty()) {
      throw new ZipException("it has no entries");
    }
    return new PluginJar(file, bytes, Sha256.of(entries.toString()));
  }

  /** A hash of the entries, which building the same sources again leaves as it is. */
  String content() {
    return content;
  }

  Path file() {
    return file;
  }

  boolean sameAs(PluginJar other) {
    return Arrays.equals(bytes, other.bytes);
  }

  InputStream open() {
    return new ByteArrayInputStream(bytes);
  }
}
