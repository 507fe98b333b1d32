package org.alea.host.summary;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.alea.api.InputException;
import org.alea.formats.StanCsv;
import org.alea.work.Failure;

/**
 * One CSV file of draws, read into a store that the caller closes.
 *
 * @param file the file
 * @param settings its {@code # key = value} comments
 * @param columns its header
 * @param store its rows, warm-up aside
 */
public record ChainCsv(
    Path file, Map<String, String> settings, List<String> columns, DrawStore store) {
  /** Reads a file, spilling to a folder. */
  public static ChainCsv read(Path file, Path scratchFolder) {
    List<DrawStore> opened = new ArrayList<>();
    try {
      StanCsv.Outline outline =
          StanCsv.stream(
              file,
              columns -> {
                opened.add(new DrawStore(columns.size(), scratchFolder));
                return opened.getFirst()::append;
              });
      return new ChainCsv(file, outline.settings(), outline.columns(), opened.removeFirst());
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    } finally {
      opened.forEach(DrawStore::close);
    }
  }

  boolean isSampled() {
    return settings.getOrDefault("method", "sample").equals("sample");
  }

  int maxDepth() {
    return count(settings, "max_depth", 0);
  }

  boolean isCutShort() {
    int thin = Math.max(1, count(settings, "thin", 1));
    return isSampled() && store.rows() < Math.ceilDiv(count(settings, "num_samples", 0), thin);
  }

  /** A setting that is a count, where it is there and is one. */
  public static int count(Map<String, String> settings, String key, int otherwise) {
    String text = settings.get(key);
    return text != null && text.matches("\\d{1,9}") ? Integer.parseInt(text) : otherwise;
  }

  void requireSameColumns(ChainCsv other) {
    for (int i = 0; i < Math.max(columns.size(), other.columns.size()); i++) {
      if (!column(i).equals(other.column(i))) {
        throw new InputException(
            "%s: expected %s as column %d, as in %s, found %s"
                .formatted(file, other.column(i), i + 1, other.file, column(i)));
      }
    }
  }

  private String column(int index) {
    return index < columns.size() ? "'" + columns.get(index) + "'" : "nothing";
  }
}
