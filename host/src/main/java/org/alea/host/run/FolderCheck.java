package org.alea.host.run;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.alea.work.Document;
import org.alea.work.Failure;

/** Whether a finished run's folder still holds what the run wrote, and is still current. */
public final class FolderCheck {
  /** A pipeline leaves this file in a stage's folder until it has found the stage up to date. */
  public static final String UNCONFIRMED = ".unconfirmed";

  private FolderCheck() {}

  /** Why the folder's results can't be used as they are, a sentence each. */
  public static List<String> faults(Path folder) {
    List<String> faults = damage(folder);
    if (Files.exists(folder.resolve(UNCONFIRMED))) {
      faults.add(
          "The last run of the pipeline did not reach %s, so it may hold the result of older inputs."
                  .formatted(folder)
              + " Run the pipeline to its end.");
    }
    return faults;
  }

  /** Each file of draws that is lost or cut short. */
  public static List<String> damage(Path folder) {
    List<String> faults = new ArrayList<>();
    expectedRows(folder, Manifest.read(folder))
        .forEach(
            (name, rows) -> {
              Path file = folder.resolve(name);
              String advice = " 'alea resume " + folder + "' makes it again.";
              if (!Files.exists(file)) {
                faults.add(file + " is missing, though the run wrote it." + advice);
              } else if (rowsIn(file) < rows) {
                faults.add(file + " is cut short: the run wrote " + rows + " rows." + advice);
              }
            });
    return faults;
  }

  private static Map<String, Long> expectedRows(Path folder, Document manifest) {
    Map<String, Long> rows = new LinkedHashMap<>();
    Document options = manifest.get("options");
    Document figures = manifest.get("diagnostics");
    switch (manifest.get("method").text()) {
      case "sample" -> {
        boolean withWarmup =
            Boolean.TRUE.equals(options.get("save-warmup").tree())
                && Files.exists(MetricFile.in(folder, (int) count(options, "first-chain")));
        long warmup =
            withWarmup ? Math.ceilDiv(count(options, "warmup"), count(options, "thin")) : 0;
        for (int i = 0; i < count(figures, "chains"); i++) {
          String name = "chain-" + (count(options, "first-chain") + i) + ".csv";
          rows.put(name, warmup + count(figures, "draws_per_chain"));
        }
      }
      case "variational" -> rows.put("draws.csv", count(options, "draws") + 1);
      case "optimize" -> rows.put("optimum.csv", 1L);
      case "predict" -> {
        List<Path> files = RunFolder.results(folder);
        long chains = count(figures, "chains");
        files.forEach(file -> rows.put("" + file.getFileName(), count(figures, "draws") / chains));
        for (int i = 1; rows.size() < chains; i++) {
          rows.putIfAbsent("chain-" + i + ".csv", 1L);
        }
      }
      default -> {}
    }
    return rows;
  }

  private static long count(Document fields, String key) {
    return (long) fields.get(key).number();
  }

  /** The whole lines that are neither comments nor the header. */
  private static long rowsIn(Path file) {
    long lines = 0;
    byte[] block = new byte[1 << 16];
    boolean atStart = true;
    boolean comment = false;
    try (InputStream in = Files.newInputStream(file)) {
      for (int length = in.read(block); length > 0; length = in.read(block)) {
        for (int i = 0; i < length; i++) {
          comment = atStart ? block[i] == '#' : comment;
          atStart = block[i] == '\n';
          lines += atStart && !comment ? 1 : 0;
        }
      }
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    }
    return lines - 1;
  }
}
