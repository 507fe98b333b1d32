package org.alea.criticism.report;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.alea.formats.Json;
import org.alea.work.Failure;
import org.jspecify.annotations.Nullable;

/** One HTML file, with its script, its style and its numbers inside. */
final class Page {
  private static final String UPLOT = "META-INF/resources/webjars/uplot/1.6.30/";

  private Page() {}

  /** Writes a page whose body is markup, and whose script draws from the numbers. */
  static Path write(Path file, String title, String body, Map<String, Object> numbers) {
    // No "<" is left to end the element, whatever a label holds.
    String json = Json.line(Json.line(numbers)).replace("<", "\\u003c");
    String page =
        """
        <!DOCTYPE html>
        <html lang="en"><head><meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy"
          content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
        %s
        <style>%s%s</style></head>
        <body>%s
        %s<noscript>The plots need JavaScript.</noscript>
        <script>/* uPlot: %s */
        %s</script>
        <script>const NUMBERS = %s;
        %s</script></body></html>
        """
            .formatted(
                Html.element("title", title),
                library("dist/uPlot.min.css"),
                own("report.css"),
                Html.element("h1", title),
                body,
                library("LICENSE"),
                library("dist/uPlot.iife.min.js").replaceFirst("/\\*!.*\\*/", ""),
                json,
                own("report.js") + own("criticism.js"));
    try {
      Path partial = Files.writeString(file.resolveSibling(file.getFileName() + ".partial"), page);
      return Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw Failure.unwritable(file, e);
    }
  }

  /** The section that a page starts with; what follows the list is markup. */
  static String verdict(String verdict, String meaning, List<String> warnings, String rest) {
    return Html.section(
        "verdict",
        "Verdict: " + verdict,
        "<div class=\"%s\">%s<ul>%s</ul></div>%s"
            .formatted(
                Html.escape(verdict),
                Html.element("p", meaning),
                Html.elements("li", warnings),
                rest));
  }

  private static String own(String name) {
    return read(name, Page.class.getResourceAsStream(name));
  }

  private static String library(String name) {
    return read(UPLOT + name, Page.class.getClassLoader().getResourceAsStream(UPLOT + name));
  }

  private static String read(String name, @Nullable InputStream resource) {
    try (InputStream in = Objects.requireNonNull(resource, name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw Failure.unchecked(e);
    }
  }
}
