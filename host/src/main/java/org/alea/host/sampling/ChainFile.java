package org.alea.host.sampling;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.alea.formats.StanCsvWriter;
import org.alea.host.run.Run;

/**
 * A chain's CSV file. Its header states the number of draws, so a run that is extended gets a new
 * header; places in the file are therefore counted from the header's end.
 */
final class ChainFile implements Closeable {
  private static final int BYTES_AT_ONCE = 1 << 16;

  private final Run run;
  private final ChainPlan plan;
  private final int chain;
  private final Path path;
  private final Checksum body;
  private StanCsvWriter csv;
  private long headerBytes;
  private int statedDraws = -1;

  private ChainFile(
      Run run, ChainPlan plan, int chain, long headerBytes, long bodyBytes, Checksum body)
      throws IOException {
    this.run = run;
    this.plan = plan;
    this.chain = chain;
    this.path = in(run.folder(), chain);
    this.headerBytes = headerBytes;
    this.body = body;
    this.csv = StanCsvWriter.resume(path, headerBytes + bodyBytes, body);
  }

  static Path in(Path folder, int chain) {
    return folder.resolve("chain-" + chain + ".csv");
  }

  static ChainFile create(Run run, ChainPlan plan, int chain, int draws) throws IOException {
    ChainFile file = new ChainFile(run, plan, chain, 0, 0, new CRC32C());
    file.headerBytes = file.writeHeader(file.csv, draws);
    file.body.reset();
    return file;
  }

  /**
   * Opens a file at a checkpoint, and drops what follows. There is none to open unless the file
   * holds the very bytes that the checkpoint counted on, as it may not after a power cut or an
   * edit.
   */
  static Optional<ChainFile> resume(Run run, ChainPlan plan, int chain, Checkpoint saved)
      throws IOException {
    Path path = in(run.folder(), chain);
    long header = Files.exists(path) ? headerBytes(path) : -1;
    if (header < 0 || Files.size(path) < header + saved.bodyBytes()) {
      return Optional.empty();
    }
    Checksum body = new CRC32C();
    try (InputStream in = Files.newInputStream(path)) {
      in.skipNBytes(header);
      for (long left = saved.bodyBytes(); left > 0; left -= BYTES_AT_ONCE) {
        body.update(in.readNBytes((int) Math.min(left, BYTES_AT_ONCE)));
      }
    }
    return body.getValue() == saved.bodyChecksum()
        ? Optional.of(new ChainFile(run, plan, chain, header, saved.bodyBytes(), body))
        : Optional.empty();
  }

  /** The length up to the end of the first line that is not a comment, or -1. */
  private static long headerBytes(Path path) throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(path))) {
      long length = 0;
      int first = -1;
      for (int next = in.read(); next >= 0; next = in.read()) {
        length++;
        first = first < 0 ? next : first;
        if (next == '\n') {
          if (first != '#') {
            return length;
          }
          first = -1;
        }
      }
      return -1;
    }
  }

  private long writeHeader(StanCsvWriter out, int draws) throws IOException {
    run.writePreamble(out);
    out.setting("num_samples", draws);
    out.setting("num_warmup", plan.warmup());
    out.setting("save_warmup", plan.saveWarmup() ? 1 : 0);
    out.setting("thin", plan.thin());
    for (Map.Entry<String, String> setting : plan.settings().entrySet()) {
      out.setting(setting.getKey(), setting.getValue());
    }
    out.setting("id", chain);
    out.header(plan.columns());
    statedDraws = draws;
    return out.flush();
  }

  StanCsvWriter csv() {
    return csv;
  }

  /** Hands everything to the operating system, and gives the length after the header. */
  long flush() throws IOException {
    return csv.flush() - headerBytes;
  }

  /** The CRC-32C of what {@link #flush} has counted. */
  long checksum() {
    return body.getValue();
  }

  /** Makes the header state this number of draws, replacing the file in one step if need be. */
  void state(int draws) throws IOException {
    if (draws == statedDraws) {
      return;
    }
    long bodyBytes = flush();
    csv.close();
    Path partial = path.resolveSibling(path.getFileName() + ".partial");
    long oldHeaderBytes = headerBytes;
    try (StanCsvWriter header = StanCsvWriter.create(partial)) {
      headerBytes = writeHeader(header, draws);
    }
    // The two first differ within the header unless it is the same, which saves the copy.
    if (Files.mismatch(partial, path) == headerBytes) {
      Files.delete(partial);
    } else {
      try (InputStream in = Files.newInputStream(path);
          OutputStream out = Files.newOutputStream(partial, StandardOpenOption.APPEND)) {
        in.skipNBytes(oldHeaderBytes);
        in.transferTo(out);
      }
      Files.move(partial, path, StandardCopyOption.ATOMIC_MOVE);
    }
    csv = StanCsvWriter.resume(path, headerBytes + bodyBytes, body);
  }

  @Override
  public void close() throws IOException {
    csv.close();
  }
}
