package org.alea.binding;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.alea.api.Declaration;
import org.alea.formats.table.Names;
import org.alea.work.Document;

/**
 * What the elements of a model's variables stand for.
 *
 * @param levels for each size that counts labels or named columns, those in order
 * @param sizes for each variable that has such a size, the names of all its sizes
 */
public record Labels(Map<String, List<String>> levels, Map<String, List<String>> sizes) {
  /** No labels. */
  public static final Labels NONE = new Labels(Map.of(), Map.of());

  private static final String KEY = "labels";

  /** The labels of these variables. */
  public static Labels of(Map<String, List<String>> levels, List<Declaration> variables) {
    Map<String, List<String>> sizes = new LinkedHashMap<>();
    for (Declaration variable : variables) {
      if (variable.sizes().stream().anyMatch(levels::containsKey)) {
        sizes.put(variable.name(), variable.sizes());
      }
    }
    return new Labels(levels, sizes);
  }

  /** Those that a run's manifest records. */
  public static Labels in(Document manifest) {
    Document stored = manifest.get(KEY);
    return stored.exists()
        ? new Labels(lists(stored.get("levels")), lists(stored.get("sizes")))
        : NONE;
  }

  private static Map<String, List<String>> lists(Document stored) {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    stored.fields().forEach((name, list) -> lists.put(name, list.texts()));
    return lists;
  }

  /** Adds them to a manifest's fields, if there are any. */
  public void addTo(Map<String, Object> manifest) {
    if (!levels.isEmpty()) {
      manifest.put(KEY, new TreeMap<>(Map.of("levels", levels, "sizes", sizes)));
    }
  }

  /**
   * The label of a column such as {@code effect.2.1}, as the user wrote it; empty if it has none.
   */
  public String of(String column) {
    if (sizes.isEmpty()) {
      return "";
    }
    String[] parts = column.split("\\.", -1);
    List<String> names = sizes.getOrDefault(parts[0], List.of());
    List<String> words = new ArrayList<>();
    for (int i = 0; i < names.size() && i + 1 < parts.length; i++) {
      List<String> labels = levels.getOrDefault(names.get(i), List.of());
      int index = parts[i + 1].matches("[0-9]{1,9}") ? Integer.parseInt(parts[i + 1]) : 0;
      words.add(index >= 1 && index <= labels.size() ? labels.get(index - 1) : parts[i + 1]);
    }
    return String.join(", ", words);
  }

  /** A column's name with its label, on one line and safe to print. */
  public String named(String column) {
    String label = of(column);
    return label.isEmpty() ? column : column + " (" + Names.printable(label) + ")";
  }

  /** The first few of some texts, for a message. */
  static String listed(List<String> texts, int most) {
    String first = texts.stream().limit(most).map(Names::quoted).collect(Collectors.joining(", "));
    return texts.size() <= most ? first : first + " and " + (texts.size() - most) + " more";
  }
}
