package org.alea.formats.table;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Names and labels as people type them. */
public final class Names {
  private static final Pattern FILLING = Pattern.compile("[\\s_.#\\[\\]-]+");
  private static final int LONGEST_QUOTE = 40;

  private Names() {}

  /** What is left of a name without its letter case and spacing: Log radon is log_radon. */
  public static String fold(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC);
    return FILLING.matcher(plain.toLowerCase(Locale.ROOT)).replaceAll("");
  }

  /** A text in quotes for a message, shortened and safe to print. */
  public static String quoted(String text) {
    boolean cut = text.length() > LONGEST_QUOTE;
    return "'" + printable(cut ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
  }

  /** A text on one line, with the control characters that a terminal would obey spelled out. */
  public static String printable(String text) {
    StringBuilder printable = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      printable.append(Character.isISOControl(c) ? "\\x%02x".formatted((int) c) : c);
    }
    return printable.toString();
  }
}
