package org.alea.criticism.report;

import java.util.List;
import java.util.stream.Collectors;

/** Text for a page. */
final class Html {
  private Html() {}

  /** A text that stays text, within an element or a quoted attribute. */
  static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  /** An element with this text in it. */
  static String element(String tag, String text) {
    return "<" + tag + ">" + escape(text) + "</" + tag + ">";
  }

  /** One such element for each text. */
  static String elements(String tag, List<String> texts) {
    return texts.stream().map(text -> element(tag, text)).collect(Collectors.joining());
  }

  /** A part of the page under its heading; the body is markup. */
  static String section(String id, String heading, String body) {
    return "<section id=\"" + id + "\">" + element("h2", heading) + "\n" + body + "</section>\n";
  }

  /** A line that says how to read what follows. */
  static String hint(String text) {
    return "<p class=\"hint\">" + escape(text) + "</p>\n";
  }

  /** A row of a table, perhaps marked as needing attention. */
  static String row(boolean flagged, List<String> cells) {
    return (flagged ? "<tr class=\"flagged\">" : "<tr>") + elements("td", cells) + "</tr>\n";
  }

  /** A table with these headings; the rows are markup. */
  static String table(List<String> headings, CharSequence rows) {
    return "<div class=\"wide\"><table><thead><tr>"
        + elements("th", headings)
        + "</tr></thead><tbody>\n"
        + rows
        + "</tbody></table></div>\n";
  }
}
