import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** Lines on two axes, as an SVG file. A line of one point is a dot. */
final class Plot {
  private static final List<String> COLOURS = List.of("#0072b2", "#e69f00", "#009e73", "#d55e00");

  private final String title;
  private final String across;
  private final String up;
  private final List<String> names = new ArrayList<>();
  private final List<List<double[]>> lines = new ArrayList<>();
  private final DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
  private final StringBuilder svg = new StringBuilder();

  Plot(String title, String across, String up) {
    this.title = title;
    this.across = across;
    this.up = up;
  }

  Plot line(String name, List<double[]> points) {
    names.add(name);
    lines.add(points);
    points.forEach(point -> xs.accept(point[0]));
    points.forEach(point -> ys.accept(point[1]));
    return this;
  }

  void write(Path file) throws IOException {
    add("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 760 400' font-family='sans-serif'");
    add(" font-size='13' text-anchor='middle'><rect width='760' height='400' fill='white'/>");
    add("<text x='310' y='24' font-size='16'>%s</text>", title);
    add("<text x='310' y='390'>%s</text>", across);
    add("<text transform='translate(16 195) rotate(-90)'>%s</text>", up);
    for (int tick = 0; tick <= 4; tick++) {
      double x = xs.getMin() + tick * (xs.getMax() - xs.getMin()) / 4;
      double y = ys.getMin() + tick * (ys.getMax() - ys.getMin()) / 4;
      add("<path d='M%.1f 40V350M80 %.1fH540' stroke='#e4e6e8'/>", x(x), y(y));
      add("<text x='%.1f' y='368'>%.2f</text><text x='52' y='%.1f'>%.2f</text>", x(x), x, y(y), y);
    }
    for (int k = 0; k < lines.size(); k++) {
      String colour = COLOURS.get(k % COLOURS.size());
      List<double[]> points = lines.get(k);
      add("<path fill='none' stroke-linecap='round' stroke='%s'", colour);
      add(" stroke-width='%d' d='M", points.size() == 1 ? 9 : 2);
      points.forEach(point -> add(" %.1f %.1f", x(point[0]), y(point[1])));
      add(" h0'%s/>", k % 3 == 2 ? " stroke-dasharray='2 8'" : "");
      add("<text x='556' y='%d' text-anchor='start' fill='%s'>", 60 + 22 * k, colour);
      add("%s</text>", names.get(k));
    }
    Files.writeString(file, svg + "</svg>\n");
  }

  private double x(double value) {
    return 80 + 460 * (value - xs.getMin()) / (xs.getMax() - xs.getMin());
  }

  private double y(double value) {
    return 350 - 310 * (value - ys.getMin()) / (ys.getMax() - ys.getMin());
  }

  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values));
  }
}
