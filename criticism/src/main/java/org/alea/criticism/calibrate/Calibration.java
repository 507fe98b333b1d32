package org.alea.criticism.calibrate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.alea.api.InferenceException;
import org.alea.criticism.report.RankPlots;
import org.alea.diagnostics.ColumnChecks;
import org.alea.diagnostics.Figures;
import org.alea.diagnostics.SummaryTable;
import org.alea.formats.StanCsv;
import org.alea.formats.StanCsvWriter;
import org.alea.host.run.Outcome;
import org.alea.host.run.Run;
import org.alea.work.Failure;
import org.alea.work.Workers;

/** Runs the simulations that a folder still lacks, and judges the ranks of all. */
final class Calibration {
  private static final String FILE = "ranks.csv";
  private static final int FORMAT = 1;
  private static final int ROWS_SHOWN = 30;

  /** The chance that a right algorithm fails on any of the quantities. */
  private static final double LEVEL = 0.01;

  /** More failures than this share leave out a part of the prior that matters. */
  private static final double MOST_FAILED = 0.05;

  private final Run run;
  private final Simulation simulation;
  private final List<String> header = new ArrayList<>(List.of("fit__", "reliable__"));
  private final SortedMap<Integer, double[]> rows =
      Collections.synchronizedSortedMap(new TreeMap<>());
  private final SortedMap<Integer, String> failures =
      Collections.synchronizedSortedMap(new TreeMap<>());

  Calibration(Run run) {
    this.run = run;
    simulation = new Simulation(run);
    header.addAll(simulation.quantities());
  }

  Outcome run() {
    Path file = run.folder().resolve(FILE);
    int fits = run.options().get(CalibrateMethod.FITS);
    try {
      if (run.resuming() && Files.exists(file)) {
        // A power cut may have left half a line.
        String text = Files.readString(file);
        Files.writeString(file, text.substring(0, text.lastIndexOf('\n') + 1));
        StanCsv.stream(file, _ -> row -> rows.put((int) row[0], row.clone()));
      }
      try (StanCsvWriter csv = StanCsvWriter.resume(file, rewrite(file))) {
        Workers.run(
            fits,
            run.threads(),
            i -> simulate(i + 1, csv),
            () -> run.console().progress("fitting", rows.size() + failures.size(), fits));
      }
      rewrite(file);
    } catch (IOException e) {
      throw Failure.unwritable(file, e);
    }
    if (rows.isEmpty()) {
      throw new InferenceException(
          "every fit failed; the first: " + failures.firstEntry().getValue());
    }
    return outcome(fits);
  }

  /** Replaces the file with the rows so far, in order, and gives its length. */
  private long rewrite(Path file) throws IOException {
    Path partial = file.resolveSibling(FILE + ".partial");
    try (StanCsvWriter csv = StanCsvWriter.create(partial)) {
      run.writePreamble(csv);
      csv.setting("format", FORMAT);
      csv.setting("draws_ranked", Simulation.RANKED);
      csv.header(header);
      for (double[] row : rows.values()) {
        csv.row(row);
      }
    }
    return Files.size(Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE));
  }

  private void simulate(int number, StanCsvWriter csv) {
    run.cancellation().check();
    if (rows.containsKey(number)) {
      return;
    }
    try {
      double[] row = simulation.row(number);
      synchronized (this) {
        csv.row(row);
        csv.flush();
      }
      rows.put(number, row);
    } catch (InferenceException e) {
      failures.put(number, Objects.requireNonNull(e.getMessage()));
    } catch (IOException e) {
      throw Failure.unwritable(run.folder().resolve(FILE), e);
    }
  }

  private Outcome outcome(int fits) {
    List<Uniformity> tests = new ArrayList<>();
    for (int i = Simulation.LEADING; i < header.size(); i++) {
      int column = i;
      tests.add(
          Uniformity.of(
              run.labels().named(header.get(i)),
              rows.values().stream().mapToDouble(row -> row[column]).toArray()));
    }
    double bound = LEVEL / tests.size();
    List<Uniformity> worst =
        tests.stream().sorted(Comparator.comparingDouble(Uniformity::p)).limit(ROWS_SHOWN).toList();
    List<String> warnings = new ArrayList<>();
    List<String> faults =
        worst.stream()
            .filter(it -> it.p() < bound)
            .map(it -> it.name() + " (" + it.fault() + ")")
            .toList();
    if (!faults.isEmpty()) {
      warnings.add(
          "The draws do not cover the true values as they should for "
              + ColumnChecks.some(faults)
              + ". Don't trust this algorithm on this model; try another, or more --draws.");
    }
    if (!failures.isEmpty()) {
      warnings.add(
          "%d of %d fits failed, and are left out; the first: %s"
              .formatted(failures.size(), fits, failures.firstEntry().getValue()));
    }
    boolean reliable = faults.isEmpty() && failures.size() <= MOST_FAILED * fits;
    List<Uniformity> shown = tests.stream().filter(worst::contains).toList();
    List<List<String>> table = new ArrayList<>(List.of(List.of("", "ranks", "p", "draws")));
    shown.forEach(
        it ->
            table.add(
                List.of(
                    it.name(),
                    bars(it.counts()),
                    Figures.fixed(it.p(), 3),
                    it.p() < bound ? it.fault() : "right")));
    Map<String, double[]> counts = new LinkedHashMap<>();
    shown.forEach(it -> counts.put(it.name(), it.counts()));
    RankPlots.write(run.folder(), run.request().name(), reliable, warnings, counts);
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("fits", rows.size());
    figures.put("failed_fits", failures.size());
    figures.put("unreliable_fits", rows.values().stream().filter(row -> row[1] == 0).count());
    figures.put("min_p", worst.getFirst().p());
    figures.put(
        "quantities",
        tests.stream()
            .map(it -> new TreeMap<>(Map.of("name", it.name(), "p", it.p(), "ranks", it.counts())))
            .toList());
    String rest =
        tests.size() > shown.size()
            ? "... and " + (tests.size() - shown.size()) + " with more even ranks\n"
            : "";
    return new Outcome(
        SummaryTable.align(table)
            + rest
            + "\nRank plots: "
            + run.folder().resolve(RankPlots.FILE)
            + "\n",
        reliable,
        warnings,
        figures);
  }

  /** A histogram in one line, where even ranks reach half way up. */
  private static String bars(double[] counts) {
    double even = Arrays.stream(counts).average().orElseThrow();
    return Arrays.stream(counts)
        .mapToObj(count -> Character.toString('▁' + Math.clamp(Math.round(3 * count / even), 0, 7)))
        .collect(Collectors.joining());
  }
}
