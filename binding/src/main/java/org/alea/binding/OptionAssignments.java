package org.alea.binding;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.alea.api.InputException;

/** Options written {@code A=x,y,B=z}: each item with an equals sign begins the next name's. */
final class OptionAssignments {
  private OptionAssignments() {}

  /** The items of each name. Commas within quotes or brackets divide nothing. */
  static Map<String, List<String>> parse(String option, String text, String example) {
    Map<String, List<String>> all = new LinkedHashMap<>();
    List<String> latest = null;
    for (String item : text.isBlank() ? List.<String>of() : items(text)) {
      String value = item;
      int equals = item.indexOf('=');
      if (equals > 0 && !item.substring(0, equals).contains("\"")) {
        String name = item.substring(0, equals).strip();
        value = item.substring(equals + 1).strip();
        latest = new ArrayList<>();
        if (all.put(name, latest) != null) {
          throw new InputException("option '" + option + "': '" + name + "' is given twice");
        }
      }
      if (latest == null || value.isEmpty()) {
        throw new InputException(
            "option '%s': expected something like %s, found '%s'".formatted(option, example, text));
      }
      latest.add(value);
    }
    return all;
  }

  private static List<String> items(String text) {
    List<String> items = new ArrayList<>();
    boolean quoted = false;
    int depth = 0;
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      quoted ^= c == '"';
      depth += quoted ? 0 : c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
      if (c == ',' && !quoted && depth <= 0) {
        items.add(text.substring(start, i).strip());
        start = i + 1;
      }
    }
    items.add(text.substring(start).strip());
    return items;
  }
}
