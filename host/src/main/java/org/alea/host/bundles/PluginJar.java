package org.alea.host.bundles;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;

/** A private copy of a JAR, which stays as it is whatever happens to the file. */
final class PluginJar {
  private final Path file;
  private final byte[] bytes;

  private PluginJar(Path file, byte[] bytes) {
    this.file = file;
    this.bytes = bytes;
  }

  /** Copies a file, and checks every entry against its checksum. */
  static PluginJar read(Path file) throws IOException {
    PluginJar jar = new PluginJar(file, Files.readAllBytes(file));
    int entries = 0;
    try (ZipInputStream zip = new ZipInputStream(jar.open())) {
      for (; zip.getNextEntry() != null; entries++) {
        zip.transferTo(OutputStream.nullOutputStream());
      }
    } catch (IllegalArgumentException e) {
      throw new ZipException(e.getMessage());
    }
    if (entries == 0) {
      throw new ZipException("it has no entries");
    }
    return jar;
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
