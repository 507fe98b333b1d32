package org.alea.stan.types;

import java.util.Collection;
import java.util.Locale;
import java.util.TreeSet;

/** Finds the known name that a wrong one was probably meant to be. */
final class Suggestions {
  private static final int LONGEST = 100;

  private Suggestions() {}

  /** A clause to end a message with, or nothing if no name is near. */
  static String suggestion(String wrong, Collection<String> known) {
    String nearest = "";
    int least = 1 + Math.min(3, wrong.length() / 3);
    for (String name : new TreeSet<>(known)) {
      if (Math.abs(name.length() - wrong.length()) < least && name.length() <= LONGEST) {
        int distance = distance(wrong.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
        if (distance < least) {
          least = distance;
          nearest = name;
        }
      }
    }
    return nearest.isEmpty() ? "" : "; did you mean \"" + nearest + "\"?";
  }

  /** The edits between two words, where swapping two neighbouring letters counts as one. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replaced, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], 1 + edits[i - 2][j - 2]);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
