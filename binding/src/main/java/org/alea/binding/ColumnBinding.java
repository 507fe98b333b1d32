package org.alea.binding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.alea.api.InputException;

/**
 * The columns that a user names for one variable.
 *
 * @param columns their names; a star in one stands for any text
 * @param verbatim whether every cell is a label, even one that looks like a number
 * @param order the labels in the order of their numbers; empty to have them sorted
 */
record ColumnBinding(List<String> columns, boolean verbatim, List<String> order) {
  private static final Pattern SUFFIX = Pattern.compile("(?s)(.+?):(text|[^\":]*<[^\"]*)");

  /** Reads the option {@code bind}. */
  static Map<String, ColumnBinding> parse(String text) {
    Map<String, ColumnBinding> all = new LinkedHashMap<>();
    OptionAssignments.parse("bind", text, "X=age,income")
        .forEach((name, items) -> all.put(name, of(items)));
    return all;
  }

  private static ColumnBinding of(List<String> items) {
    List<String> columns = new ArrayList<>();
    boolean verbatim = false;
    List<String> order = List.of();
    for (String item : items) {
      Matcher suffix = SUFFIX.matcher(item);
      String name = suffix.matches() ? suffix.group(1).strip() : item;
      verbatim |= suffix.matches();
      if (suffix.matches() && suffix.group(2).contains("<")) {
        order = Arrays.stream(suffix.group(2).split("<", -1)).map(String::strip).toList();
      }
      boolean quoted = name.length() > 1 && name.startsWith("\"") && name.endsWith("\"");
      columns.add(quoted ? name.substring(1, name.length() - 1) : name);
    }
    if (new HashSet<>(order).size() < order.size() || order.contains("")) {
      throw new InputException(
          "option 'bind': expected each label once, found '" + String.join("<", order) + "'");
    }
    return new ColumnBinding(columns, verbatim, order);
  }
}
