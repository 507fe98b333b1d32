package com.example.taxi;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/** The page's pictures, as SVG. */
final class Figures {
  private static final int WIDTH = 560;
  private static final int MOST_MARKS = 2000;
  private static final int LEFT = 52;
  private static final int HEIGHT = 300;
  private static final int FLOOR = HEIGHT - 42;

  private final StringBuilder svg = new StringBuilder();

  private Figures(String description, double height) {
    add("<svg viewBox='0 0 %d %.0f' role='img' aria-label='%s'>", WIDTH, height, description);
  }

  /** Hues a golden angle apart, so that clusters with near numbers differ most. */
  static String colour(int cluster) {
    return String.format(
        Locale.ROOT,
        "hsl(%d 80%% %d%%)",
        Math.round(cluster * 137.508) % 360,
        32 + cluster % 3 * 11);
  }

  /** A bar for each component, largest first, on a log scale. */
  static String relevance(double[] relevance, int kept) {
    Figures figure = new Figures("The relevance of each dimension", HEIGHT);
    int low = (int) Math.floor(Math.log10(relevance[relevance.length - 1]) - 0.1);
    int high = (int) Math.ceil(Math.log10(relevance[0]));
    double decade = (FLOOR - 10.0) / (high - low);
    for (int power = low; power <= high; power++) {
      String label = BigDecimal.ONE.scaleByPowerOfTen(power).toPlainString();
      figure.level(FLOOR - (power - low) * decade, label);
    }
    double step = (WIDTH - LEFT - 14.0) / relevance.length;
    for (int k = 0; k < relevance.length; k++) {
      double height = (Math.log10(relevance[k]) - low) * decade;
      figure.add(
          "<rect class='%s' x='%.1f' y='%.1f' width='%.1f' height='%.1f'><title>%d:"
              + " %.3g</title></rect>",
          k < kept ? "kept" : "idle",
          LEFT + k * step,
          FLOOR - height,
          0.8 * step,
          height,
          k + 1,
          relevance[k]);
      if (k == 0 || (k + 1) % 10 == 0) {
        figure.tick(LEFT + (k + 0.4) * step, k + 1);
      }
    }
    return figure.titled("dimension", "relevance α");
  }

  /** Predicted against actual durations. */
  static String durations(double[] actual, double[] predicted) {
    Figures figure = new Figures("Predicted against actual durations", HEIGHT);
    int step = 5 * (int) Math.ceil(Math.max(1, quantile(actual, 0.995)) / 30);
    int most = step * (int) Math.ceil(Math.max(1, quantile(actual, 0.995)) / step);
    double across = (WIDTH - LEFT - 14.0) / most;
    double up = (FLOOR - 10.0) / most;
    for (int minutes = 0; minutes <= most; minutes += step) {
      figure.level(FLOOR - minutes * up, String.valueOf(minutes));
      figure.tick(LEFT + minutes * across, minutes);
    }
    figure.add("<path class='rule' d='M%d %dL%d 10'/>", LEFT, FLOOR, WIDTH - 14);
    for (int trip = 0; trip < Math.min(MOST_MARKS, actual.length); trip++) {
      figure.add(
          "<circle cx='%.1f' cy='%.1f' r='2'/>",
          LEFT + Math.min(actual[trip], most) * across,
          FLOOR - Math.clamp(predicted[trip], 0, most) * up);
    }
    return figure.titled("actual minutes", "predicted minutes");
  }

  /** How many of so many trips a map shows. */
  static int shown(int trips) {
    return Math.min(MOST_MARKS, trips);
  }

  /**
   * Trips with north at the top. The frame leaves out the farthest points, as one journey out of
   * town would shrink all the others.
   *
   * @param km for each trip, pairs of kilometres east and north
   */
  static String map(double[] km, int[] clusters) {
    double[] east = IntStream.range(0, km.length / 2).mapToDouble(i -> km[2 * i]).toArray();
    double[] north = IntStream.range(0, km.length / 2).mapToDouble(i -> km[2 * i + 1]).toArray();
    double west = quantile(east, 0.015) - 0.6;
    double top = quantile(north, 0.985) + 0.6;
    double wide = quantile(east, 0.985) + 0.6 - west;
    double tall = top - quantile(north, 0.015) + 0.6;
    double scale = WIDTH / Math.max(wide, tall);
    double margin = (WIDTH - wide * scale) / 2;
    double height = tall * scale + 24;
    Figures figure = new Figures("Trips coloured by cluster", height);
    int points = Trips.NUMBERS / 2;
    int trips = shown(clusters.length);
    figure.add("<g class='trips' stroke-opacity='%.2f'>", Math.clamp(250.0 / trips, 0.25, 0.8));
    for (int trip = 0; trip < trips; trip++) {
      figure.add("<polyline stroke='%s' points='", colour(clusters[trip]));
      for (int i = trip * points; i < (trip + 1) * points; i++) {
        figure.coordinate(margin + (east[i] - west) * scale);
        figure.coordinate((top - north[i]) * scale);
      }
      figure.add("'/>");
    }
    long bar = Math.max(1, Math.round(100 / scale));
    figure.add("</g><path class='rule' d='M10 %.0fh%.1f'/>", height - 10, bar * scale);
    figure.add("<text x='%.0f' y='%.0f'>%d km</text></svg>", 16 + bar * scale, height - 6, bar);
    return figure.svg.toString();
  }

  private static double quantile(double[] values, double share) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    return sorted[(int) Math.round(share * (sorted.length - 1))];
  }

  private void coordinate(double pixels) {
    svg.append(Math.round(10 * pixels) / 10f).append(' ');
  }

  private void level(double y, String label) {
    add("<path class='grid' d='M%d %.1fH%d'/>", LEFT, y, WIDTH - 14);
    add("<text x='%d' y='%.1f' text-anchor='end'>%s</text>", LEFT - 6, y + 4, label);
  }

  private void tick(double x, int label) {
    add("<text x='%.1f' y='%d' text-anchor='middle'>%d</text>", x, FLOOR + 16, label);
  }

  private String titled(String across, String up) {
    add(
        "<text x='%d' y='%d' text-anchor='middle'>%s</text>",
        (WIDTH + LEFT) / 2, HEIGHT - 6, across);
    add(
        "<text transform='translate(12 %d) rotate(-90)' text-anchor='middle'>%s</text></svg>",
        FLOOR / 2, up);
    return svg.toString();
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values));
  }
}
