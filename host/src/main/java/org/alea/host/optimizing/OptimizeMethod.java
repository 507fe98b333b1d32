package org.alea.host.optimizing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.alea.api.InputException;
import org.alea.api.Optimizer;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.binding.Labels;
import org.alea.diagnostics.ColumnChecks;
import org.alea.formats.StanCsvWriter;
import org.alea.host.model.ModelOptions;
import org.alea.host.objective.LogDensity;
import org.alea.host.objective.OutputRows;
import org.alea.host.run.Method;
import org.alea.host.run.Outcome;
import org.alea.host.run.Run;
import org.alea.host.run.RunOptions;
import org.alea.work.Failure;

/** Maximizes the log density. */
public final class OptimizeMethod implements Method {
  static final Option<String> OPTIMIZER = RunOptions.algorithm("lbfgs");
  static final Option<Boolean> JACOBIAN =
      Option.flag("jacobian", "Find the mode on the unconstrained scale, with the Jacobian");
  static final Option<Integer> MAX_ITERATIONS =
      Option.integer(
              "max-iterations", 0, "Where to give up; 0 is 20,000, or 2,000,000 stochastic steps")
          .atLeast(0);
  static final Option<Boolean> SAVE_ITERATIONS =
      Option.flag("save-iterations", "Write the path too, before the optimum");

  static final Option<Boolean> KEEP_UNCONVERGED =
      Option.flag("keep-unconverged", "At --max-iterations, write the last point as unreliable");

  private static final int ROWS_SHOWN = 50;

  /** Made by the service loader. */
  public OptimizeMethod() {}

  @Override
  public String name() {
    return "optimize";
  }

  @Override
  public String description() {
    return "Find the posterior mode, or the maximum of the likelihood";
  }

  @Override
  public Class<? extends Plugin> algorithms() {
    return Optimizer.class;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(
        OPTIMIZER,
        JACOBIAN,
        LogDensity.BATCH_SIZE,
        MAX_ITERATIONS,
        KEEP_UNCONVERGED,
        SAVE_ITERATIONS,
        RunOptions.INIT,
        RunOptions.KEEP,
        ModelOptions.PRIOR_ONLY);
  }

  @Override
  public List<Plugin> chosen(Registry registry, Options options) {
    return List.of(optimizer(registry, options));
  }

  private static Optimizer optimizer(Registry registry, Options options) {
    boolean batches = options.get(LogDensity.BATCH_SIZE) > 0;
    Optional<Optimizer> preferred =
        batches && !options.has(OPTIMIZER) ? Optimizer.preferred(registry, true) : Optional.empty();
    Optimizer optimizer =
        preferred.orElseGet(() -> registry.require(Optimizer.class, options.get(OPTIMIZER)));
    if (batches && !optimizer.stochastic()) {
      throw new InputException(
          "option 'batch-size': '%s' needs exact gradients; choose a stochastic --algorithm"
              .formatted(optimizer.name()));
    }
    return optimizer;
  }

  @Override
  public List<String> figures() {
    return List.of("lp", "iterations", "gradient_norm");
  }

  @Override
  public Outcome run(Run run) {
    if (run.initialValueFiles() > 1) {
      throw new InputException(
          "option 'init': expected one file, found " + run.initialValueFiles());
    }
    Optimizer optimizer = optimizer(run.registry(), run.options());
    try (LogDensity density = new LogDensity(run, run.counted(), run.options().get(JACOBIAN))) {
      long began = System.nanoTime();
      OptimizerLoop climb = new OptimizerLoop(run, density, optimizer);
      climb.run();
      run.setSeconds("optimization", (System.nanoTime() - began) / 1e9);
      OutputRows rows = new OutputRows(run, density.evaluator(), List.of("lp__"));
      Path file = run.folder().resolve("optimum.csv");
      try (StanCsvWriter csv = StanCsvWriter.create(file)) {
        writeHead(run, optimizer, csv, rows);
        long index = 0;
        for (double[] point : climb.path()) {
          csv.row(rows.of(point, ++index, density.evaluator().logDensity(point)));
        }
        double[] row = rows.of(climb.position(), 0, climb.value());
        csv.row(row);
        run.handOver(List.of(climb.position()), Optional.empty());
        return outcome(optimizer, climb, rows, row, run.labels());
      } catch (IOException e) {
        throw Failure.unwritable(file, e);
      }
    }
  }

  private static void writeHead(Run run, Optimizer optimizer, StanCsvWriter csv, OutputRows rows)
      throws IOException {
    run.writePreamble(csv);
    // Stan's clients refuse any name but those of Stan's own optimizers.
    csv.setting("algorithm", "lbfgs");
    csv.setting("alea_algorithm", optimizer.name());
    csv.setting("jacobian", run.options().get(JACOBIAN));
    csv.setting("save_iterations", run.options().get(SAVE_ITERATIONS));
    csv.header(rows.header());
  }

  private static Outcome outcome(
      Optimizer optimizer, OptimizerLoop climb, OutputRows rows, double[] row, Labels labels) {
    Map<String, Object> diagnostics = new LinkedHashMap<>();
    diagnostics.put("optimizer", optimizer.name());
    diagnostics.put("lp", climb.value());
    diagnostics.put("converged", climb.converged());
    diagnostics.put("iterations", climb.iterations());
    diagnostics.put("gradient_norm", climb.gradientNorm());
    List<String> warnings = new ArrayList<>(climb.doubts());
    warnings.addAll(rows.warnings());
    List<String> notFinite = new ArrayList<>();
    for (int i = 0; i < row.length; i++) {
      if (!Double.isFinite(row[i])) {
        notFinite.add(rows.header().get(i));
      }
    }
    if (!notFinite.isEmpty() && rows.warnings().isEmpty()) {
      warnings.add(
          "At the optimum, %s is NaN or infinite. Check that the program assigns it."
              .formatted(ColumnChecks.some(notFinite)));
    }
    String text =
        table(rows.header().stream().map(labels::named).toList(), row)
            + "\nFound by %s in %d iterations.\n".formatted(optimizer.name(), climb.iterations());
    return new Outcome(text, climb.doubts().isEmpty(), warnings, diagnostics);
  }

  private static String table(List<String> names, double[] row) {
    List<String> shown = names.subList(0, Math.min(ROWS_SHOWN, names.size()));
    int width = shown.stream().mapToInt(String::length).max().orElse(1);
    String line = "%-" + width + "s  %14.8g\n";
    StringBuilder text = new StringBuilder(" ".repeat(width + 9) + "optimum\n");
    for (int i = 0; i < shown.size(); i++) {
      text.append(String.format(Locale.ROOT, line, shown.get(i), row[i]));
    }
    if (names.size() > shown.size()) {
      text.append("... and ").append(names.size() - shown.size()).append(" more\n");
    }
    return text.toString();
  }
}
