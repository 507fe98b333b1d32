package org.alea.host.summary;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.alea.api.Findings;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.Registry;
import org.alea.binding.Labels;
import org.alea.host.run.FolderCheck;
import org.alea.host.run.Manifest;
import org.alea.host.run.RunFolder;
import org.alea.work.Cancellation;
import org.alea.work.Document;
import org.alea.work.Failure;
import org.alea.work.Workers;

/**
 * The summary of run folders or CSV files, Alea's or CmdStan's, finished or not.
 *
 * @param summary the figures
 * @param markovChains whether a sampler drew them, so that ESS and R-hat judge them
 * @param verdict {@code reliable}, {@code unreliable}, or {@code unknown} where the files can't
 *     tell
 * @param warnings each with what to try
 * @param labels what the columns stand for
 * @param extras the figures of the algorithm and of diagnostics
 */
public record StoredSummary(
    Summary summary,
    boolean markovChains,
    String verdict,
    List<String> warnings,
    Labels labels,
    Extras extras) {
  /** The key of the names of the figures that plugins added. */
  static final String FIGURES = "plugin_figures";

  /** The key, among a run's diagnostics, of what makes it unreliable that its draws don't show. */
  public static final String DOUBTS = "doubts";

  /** The key of the sentences that say where an unreliable fit went wrong. */
  public static final String PLACES = "trouble_spots";

  /** The key of what was sampled in learned coordinates. */
  public static final String REPARAMETERIZED = "reparameterized";

  private static final String UNRELIABLE = "unreliable";

  /** Reads every file once. */
  public static StoredSummary of(List<Path> paths, int threads, Cancellation cancellation) {
    return with(paths, threads, cancellation, stored -> stored);
  }

  /** The same, for work that also reads the draws. */
  public static <T> T with(
      List<Path> paths, int threads, Cancellation cancellation, Function<StoredSummary, T> work) {
    List<Path> files = files(paths);
    Map<Integer, ChainCsv> read = new ConcurrentSkipListMap<>();
    Path scratch = Path.of(System.getProperty("java.io.tmpdir"));
    try {
      Workers.run(
          files.size(),
          threads,
          i -> {
            cancellation.check();
            read.put(i, ChainCsv.read(files.get(i), scratch));
          });
      List<ChainCsv> chains = List.copyOf(read.values());
      chains.forEach(chain -> chain.requireSameColumns(chains.getFirst()));
      return work.apply(of(paths, chains, threads, cancellation));
    } finally {
      read.values().forEach(chain -> chain.store().close());
    }
  }

  private static StoredSummary of(
      List<Path> paths, List<ChainCsv> chains, int threads, Cancellation cancellation) {
    List<String> warnings = unfinished(paths, chains);
    boolean finished = warnings.isEmpty();
    List<DrawStore> stores =
        chains.stream().map(ChainCsv::store).filter(s -> s.rows() > 0).toList();
    if (stores.isEmpty()) {
      throw new InputException(paths.getFirst() + " holds no draws from after warm-up");
    }
    int rows = stores.stream().mapToInt(DrawStore::rows).min().orElseThrow();
    if (chains.stream().anyMatch(chain -> chain.store().rows() != rows)) {
      warnings.add(
          "The chains differ in length: this is the first %d draws of each of the %d that have any."
              .formatted(rows, stores.size()));
    }
    ChainCsv first = chains.getFirst();
    Summary.Draws draws = new Summary.Draws(first.columns(), stores, rows, first.maxDepth());
    Summary summary = new Summary(draws, threads, cancellation);
    Labels labels = manifestOf(first.file()).map(Labels::in).orElse(Labels.NONE);
    Extras extras = new Extras();
    for (String name : recorded(FIGURES, first.file())) {
      double value = manifestOf(first.file()).orElseThrow().get("diagnostics").get(name).number();
      extras.addMeanOf(List.of(new Findings(Map.of(name, value), List.of())));
    }
    if (first.isSampled()) {
      List<String> doubts = recorded(DOUBTS, first.file());
      warnings.addAll(doubts);
      warnings.addAll(summary.warnings());
      warnings.addAll(summary.reliable() ? List.of() : recorded(PLACES, first.file()));
      String verdict = finished && doubts.isEmpty() && summary.reliable() ? "reliable" : UNRELIABLE;
      return new StoredSummary(summary, true, verdict, warnings, labels, extras);
    }
    if (!finished || paths.size() > 1 || !hasManifest(paths.getFirst())) {
      return new StoredSummary(
          summary, false, finished ? "unknown" : UNRELIABLE, warnings, labels, extras);
    }
    Document manifest = Manifest.read(paths.getFirst());
    warnings.addAll(manifest.get("warnings").texts());
    return new StoredSummary(
        summary, false, manifest.get("verdict").text(), warnings, labels, extras);
  }

  /** This summary with what the installed diagnostics find, while its draws can be read. */
  public StoredSummary diagnosed(Registry registry, Options options) {
    extras.diagnose(summary.draws(), markovChains, registry, options);
    List<String> all =
        Stream.concat(warnings.stream(), extras.doubts().stream()).distinct().toList();
    String judged = extras.doubts().isEmpty() ? verdict : UNRELIABLE;
    return new StoredSummary(summary, markovChains, judged, all, labels, extras);
  }

  /** The manifest of the run in whose folder a file is. */
  private static Optional<Document> manifestOf(Path file) {
    Path folder = file.resolveSibling("");
    boolean own = hasManifest(folder) && RunFolder.results(folder).contains(file);
    return own ? Optional.of(Manifest.read(folder)) : Optional.empty();
  }

  private static List<String> recorded(String key, Path file) {
    return manifestOf(file)
        .filter(Manifest::isFinished)
        .map(manifest -> manifest.get("diagnostics").get(key))
        .filter(Document::exists)
        .map(Document::texts)
        .orElse(List.of());
  }

  private static List<String> unfinished(List<Path> paths, List<ChainCsv> chains) {
    List<String> warnings = new ArrayList<>();
    for (Path path : paths) {
      if (hasManifest(path) && !Manifest.isFinished(Manifest.read(path))) {
        warnings.add(
            "The run in %s is unfinished (%s): these are its draws so far. 'alea resume' goes on."
                .formatted(path, Manifest.read(path).get("status").text()));
      } else if (hasManifest(path)) {
        warnings.addAll(FolderCheck.faults(path));
      }
    }
    for (ChainCsv chain : chains) {
      if (warnings.isEmpty() && chain.isCutShort()) {
        warnings.add(chain.file() + " is unfinished: it has fewer draws than its header says.");
      }
    }
    return warnings;
  }

  private static boolean hasManifest(Path path) {
    return Files.exists(path.resolve(Manifest.FILE));
  }

  private static List<Path> files(List<Path> paths) {
    List<Path> files = new ArrayList<>();
    for (Path path : paths) {
      List<Path> found = Files.isDirectory(path) ? filesIn(path) : List.of(path);
      if (found.isEmpty()) {
        throw new InputException(path + " holds no CSV files of draws");
      }
      for (Path file : found) {
        Path absolute = file.toAbsolutePath().normalize();
        if (files.stream().anyMatch(other -> other.toAbsolutePath().normalize().equals(absolute))) {
          throw new InputException(file + " is named twice, which would count its draws twice");
        }
        files.add(file);
      }
    }
    return files;
  }

  /** Alea's own files, or else every CSV file, as in a folder that CmdStan wrote. */
  private static List<Path> filesIn(Path folder) {
    List<Path> own = RunFolder.results(folder);
    if (!own.isEmpty() || hasManifest(folder)) {
      return own;
    }
    try (var entries = Files.list(folder)) {
      return entries.filter(file -> file.toString().endsWith(".csv")).sorted().toList();
    } catch (IOException e) {
      throw Failure.unreadable(folder, e);
    }
  }
}
