package org.alea.work;

import java.util.Collection;
import java.util.Locale;

/** Suggestions for misspelt names. */
public final class Spelling {
  private Spelling() {}

  /** {@code ; did you mean 'x'?} for the nearest known name, or nothing if none is near. */
  public static String suggestion(String name, Collection<String> known) {
    String nearest = "";
    int least = Math.max(1, (name.length() + 1) / 3) + 1;
    for (String candidate : known) {
      int distance = distance(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
      // Of two as near, the longer: a letter is more often left out than mistyped.
      boolean longer = !nearest.isEmpty() && candidate.length() > nearest.length();
      if (distance < least || (distance == least && longer)) {
        least = distance;
        nearest = candidate;
      }
    }
    return nearest.isEmpty() ? "" : "; did you mean '" + nearest + "'?";
  }

  /** The fewest insertions, deletions, changes and swaps of neighbours that turn a into b. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
