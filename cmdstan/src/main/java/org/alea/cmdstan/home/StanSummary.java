package org.alea.cmdstan.home;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.diagnostics.ColumnSummary;
import org.alea.diagnostics.Moments;
import org.alea.diagnostics.SummaryTable;
import org.alea.formats.CsvText;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Session;
import org.alea.host.summary.StoredSummary;
import org.alea.host.summary.Summary;
import org.alea.work.Failure;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code stansummary}, with its flags and its columns. */
final class StanSummary {
  /** Makes the median absolute deviation of a normal distribution its sd. */
  private static final double MAD_SCALE = 1.4826;

  private final List<Path> files = new ArrayList<>();
  private final Set<String> kept = new HashSet<>();
  private final Session session;
  private List<String> percentiles = List.of("5", "50", "95");
  private @Nullable Integer digits;
  private @Nullable Path csv;

  StanSummary(List<String> words, Session session) {
    this.session = session;
    for (int i = 0; i < words.size(); i++) {
      String[] parts = words.get(i).split("[= ]", 2);
      if (!parts[0].startsWith("-")) {
        files.add(Path.of(words.get(i)));
        continue;
      }
      boolean apart = (parts.length == 1 || parts[1].isBlank()) && i + 1 < words.size();
      String value = (apart ? words.get(++i) : parts[parts.length - 1]).strip();
      switch (parts[0]) {
        case "-p", "--percentiles" -> percentiles = ModelOptions.words(value);
        case "-s", "--sig_figs" ->
            digits = Option.integer("sig_figs", 2, "").atLeast(1).atMost(18).parse(value);
        case "-c", "--csv_filename", "--csv_file" -> csv = Path.of(value);
        case "-i", "--include_param" -> kept.add(value);
        default -> throw new InputException("stansummary's flag " + parts[0] + " is not supported");
      }
    }
    if (files.isEmpty()) {
      throw new InputException("expected the CSV file of each chain");
    }
  }

  String run() throws IOException {
    int threads = ModelOptions.THREADS.defaultValue();
    double seconds = samplingSeconds();
    Map<String, double[]> rows =
        StoredSummary.with(
            files,
            threads,
            session.cancellation(),
            stored -> rows(stored.summary().draws(), stored.summary().columns(), seconds));
    List<String> header = new ArrayList<>(List.of("name", "Mean", "MCSE", "StdDev", "MAD"));
    percentiles.forEach(percentile -> header.add(percentile + "%"));
    header.addAll(List.of("ESS_bulk", "ESS_tail", "ESS_bulk/s", "R_hat"));
    if (csv != null) {
      Files.write(
          csv,
          table(header, rows, 6).stream()
              .map(row -> row.stream().map(CsvText::cell).collect(Collectors.joining(",")))
              .toList());
    }
    return SummaryTable.align(table(header, rows, 2));
  }

  private double samplingSeconds() throws IOException {
    double seconds = 0;
    for (Path file : files) {
      try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
        seconds +=
            lines
                .filter(line -> line.matches("#\\s+[\\d.]+ seconds \\(Sampling\\)"))
                .mapToDouble(line -> Double.parseDouble(line.replaceAll("[^\\d.]", "")))
                .sum();
      } catch (IOException e) {
        throw Failure.unreadable(file, e);
      }
    }
    return seconds;
  }

  private Map<String, double[]> rows(
      Summary.Draws draws, List<ColumnSummary> columns, double seconds) {
    Option<Double> percentile = Option.real("percentiles", 0, "").atLeast(0).atMost(100);
    double[] probabilities =
        percentiles.stream().mapToDouble(text -> percentile.parse(text) / 100).toArray();
    Map<String, double[]> rows = new LinkedHashMap<>();
    draws.visit(
        draws.placesOf(columns),
        1,
        (values, i) -> {
          ColumnSummary it = columns.get(i);
          String name =
              it.name().replaceFirst("\\.([\\d.]+)$", "[$1]").replaceAll("\\.(?=[\\d.]*]$)", ",");
          double[] quantiles = Moments.quantiles(values, probabilities);
          double mad =
              MAD_SCALE
                  * Moments.quantiles(
                      Arrays.stream(values).map(x -> Math.abs(x - it.median())).toArray(), 0.5)[0];
          if (kept.isEmpty()
              || kept.contains(name)
              || kept.contains(Summary.variableOf(it.name()))) {
            rows.put(
                name,
                Stream.of(
                        new double[] {it.mean(), it.mcse(), it.sd(), mad},
                        quantiles,
                        new double[] {
                          it.essBulk(), it.essTail(), it.essBulk() / seconds, it.rHat()
                        })
                    .flatMapToDouble(Arrays::stream)
                    .toArray());
          }
        });
    return rows;
  }

  private List<List<String>> table(
      List<String> header, Map<String, double[]> rows, int usualDigits) {
    int wanted = Objects.requireNonNullElse(digits, usualDigits);
    List<List<String>> table = new ArrayList<>(List.of(header));
    rows.forEach(
        (name, figures) -> {
          List<String> cells = new ArrayList<>(List.of(name));
          for (int i = 0; i < figures.length; i++) {
            // R-hat is judged by its third digit.
            MathContext context =
                new MathContext(i == figures.length - 1 ? Math.max(3, wanted) : wanted);
            cells.add(
                Double.isFinite(figures[i])
                    ? BigDecimal.valueOf(figures[i]).round(context).toPlainString()
                    : "nan");
          }
          table.add(cells);
        });
    return table;
  }
}
