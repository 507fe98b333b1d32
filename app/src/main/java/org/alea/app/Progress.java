package org.alea.app;

/**
 * How far a command has come, in words.
 *
 * @param phase what it is doing
 * @param done the steps done
 * @param total all the steps
 * @param timed how many of the steps were done in the time measured
 * @param seconds that time
 */
record Progress(String phase, long done, long total, long timed, double seconds) {
  private static final int BAR_WIDTH = 24;

  String line() {
    return phase + ": " + figures();
  }

  String bar() {
    int filled = (int) (BAR_WIDTH * fraction());
    return "[" + "=".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + line();
  }

  private double fraction() {
    return total <= 0 ? 0 : Math.clamp((double) done / total, 0, 1);
  }

  private String figures() {
    String figures = (int) (100 * fraction()) + "% (" + done + " of " + total + ")";
    if (timed <= 0 || done >= total) {
      return figures;
    }
    return figures + ", " + duration((long) Math.ceil(seconds * (total - done) / timed)) + " left";
  }

  private static String duration(long seconds) {
    if (seconds < 60) {
      return seconds + " s";
    }
    long minutes = seconds / 60;
    return minutes < 60
        ? minutes + " min " + seconds % 60 + " s"
        : minutes / 60 + " h " + minutes % 60 + " min";
  }
}
