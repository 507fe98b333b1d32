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
import org.alea.formats.StanCsvWriter;
import org.alea.host.run.Run;

/**
 * A chain's CSV file. Its header states the number of draws, so a run that is extended gets a new
 * header; places in the file are therefore counted from the header's end.
 */
final class ChainFile implements Closeable {
  private final Run run;
  private final Plan plan;
  private final int chain;
  private final Path path;
  private StanCsvWriter csv;
  private long headerBytes;
  private int statedDraws = -1;

  private ChainFile(Run run, Plan plan, int chain, long headerBytes, long bodyBytes)
      throws IOException {
    this.run = run;
    this.plan = plan;
    this.chain = chain;
    this.path = in(run.folder(), chain);
    this.headerBytes = headerBytes;
    this.csv = StanCsvWriter.resume(path, headerBytes + bodyBytes);
  }

  static Path in(Path folder, int chain) {
    return folder.resolve("chain-" + chain + ".csv");
  }

  static ChainFile create(Run run, Plan plan, int chain, int draws) throws IOException {
    ChainFile file = new ChainFile(run, plan, chain, 0, 0);
    file.headerBytes = file.writeHeader(file.csv, draws);
    return file;
  }

  /** Whether a file has all that a checkpoint counted on, as it may not after a power cut. */
  static boolean reaches(Path path, long bodyBytes) throws IOException {
    long header = Files.exists(path) ? headerBytes(path) : -1;
    return header >= 0 && Files.size(path) >= header + bodyBytes;
  }

  /** Opens a file that {@link #reaches} so far, and drops what follows. */
  static ChainFile resume(Run run, Plan plan, int chain, long bodyBytes) throws IOException {
    return new ChainFile(run, plan, chain, headerBytes(in(run.folder(), chain)), bodyBytes);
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
    csv = StanCsvWriter.resume(path, headerBytes + bodyBytes);
  }

  @Override
  public void close() throws IOException {
    csv.close();
  }
}
