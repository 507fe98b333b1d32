package org.alea.criticism.predict;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.RandomStreams;
import org.alea.api.Variable;
import org.alea.api.Views;
import org.alea.formats.StanCsvWriter;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Outcome;
import org.alea.host.run.Run;
import org.alea.host.run.RunFolder;
import org.alea.host.run.RunOptions;
import org.alea.host.summary.DrawStore;
import org.alea.host.summary.PrintedSummary;
import org.alea.host.summary.StoredFit;
import org.alea.host.summary.Summary;
import org.alea.work.Failure;
import org.alea.work.Workers;

/** Writes a file of generated quantities for each of a fit's files of draws. */
final class Prediction {

  private final Run run;
  private final ReplicatingModel model;
  private final StoredFit fit;
  private final List<String> names = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final int[] written;
  private final AtomicLong failures = new AtomicLong();
  private volatile String reason = "";

  Prediction(Run run, StoredFit fit) {
    this.run = run;
    this.fit = fit;
    model = (ReplicatingModel) run.model();
    Map<String, Set<String>> undefined = run.compiled().undefined();
    List<String> keep = ModelOptions.words(run.options().get(RunOptions.KEEP));
    IntStream.Builder columns = IntStream.builder();
    int first = 0;
    for (Variable variable : run.model().variables()) {
      String name = variable.name();
      boolean wanted =
          keep.isEmpty() ? variable.role() == Variable.Role.GENERATED : keep.contains(name);
      if (undefined.containsKey(name) && (wanted || variable.role() == Variable.Role.PARAMETER)) {
        String lack = ReplicatingModel.lack(name, undefined.get(name));
        if (!keep.isEmpty() || variable.role() == Variable.Role.PARAMETER) {
          throw new InputException(lack);
        }
        notes.add(lack);
      } else if (wanted) {
        names.addAll(variable.columns());
        IntStream.range(first, first + variable.size()).forEach(columns);
      }
      first += variable.size();
    }
    written = columns.build().toArray();
    notes.addAll(keep.isEmpty() ? model.notes : List.of());
    if (names.isEmpty()) {
      throw new InputException("nothing can be predicted: " + String.join("; ", notes));
    }
  }

  Outcome run() {
    List<Path> files = RunFolder.results(fit.folder());
    if (files.isEmpty()) {
      throw new InputException(fit.folder() + " holds no CSV files of draws");
    }
    List<DrawStore> stores = new ArrayList<>();
    try {
      files.forEach(_ -> stores.add(new DrawStore(names.size(), run.folder())));
      double each =
          fit.method().equals("sample")
              ? fit.manifest().get("diagnostics").get("draws_per_chain").number()
              : 0;
      Workers.run(
          files.size(),
          run.threads(),
          i -> predict(files.get(i), i + 1, stores.get(i)),
          () -> {
            if (each > 0) {
              run.console()
                  .progress(
                      "predicting",
                      stores.stream().mapToLong(DrawStore::rows).sum(),
                      Math.round(each) * files.size());
            }
          });
      int rows = stores.stream().mapToInt(DrawStore::rows).min().orElseThrow();
      if (rows == 0) {
        throw new InputException(fit.folder() + " holds no draws from after warm-up");
      }
      Summary.Draws all = new Summary.Draws(names, stores, rows, 0);
      return outcome(new Summary(all, run.threads(), run.cancellation()), files.size(), rows);
    } finally {
      stores.forEach(DrawStore::close);
    }
  }

  private void predict(Path draws, int chain, DrawStore store) {
    Path file = run.folder().resolve(String.valueOf(draws.getFileName()));
    try (Evaluator evaluator = run.open(true);
        StanCsvWriter csv = StanCsvWriter.create(file)) {
      run.writePreamble(csv, "generate_quantities");
      csv.setting("fitted_params", draws);
      csv.header(names);
      fit.forEachRow(draws, header -> rows(evaluator, draws, header, chain, csv, store));
    } catch (IOException e) {
      throw Failure.unwritable(file, e);
    }
  }

  private Consumer<double[]> rows(
      Evaluator evaluator,
      Path draws,
      List<String> header,
      int chain,
      StanCsvWriter csv,
      DrawStore store) {
    NewGroups parameters = new NewGroups(model, draws, header);
    Views.Replicates.Generator replicates = model.openReplicates();
    RandomStreams streams = run.streams(chain);
    double[] position = new double[run.model().dimension()];
    double[] outputs = run.columns().newOutputs();
    double[] row = new double[written.length];
    return draw -> {
      run.cancellation().check();
      parameters.unconstrain(draw, evaluator, streams.stream(store.rows(), "new groups"), position);
      if (!evaluator.outputs(position, streams.stream(store.rows(), "predict"), outputs)
          && failures.getAndIncrement() == 0) {
        reason = evaluator.rejection(position);
      }
      parameters.check(draw, outputs);
      if (!replicates.draw(position, streams.stream(store.rows(), "replicates"), outputs)
          && failures.getAndIncrement() == 0) {
        reason = "the observations' distribution rejects its arguments";
      }
      Arrays.setAll(row, i -> outputs[written[i]]);
      store.append(row);
      try {
        csv.row(row);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  private Outcome outcome(Summary summary, int chains, int rows) {
    List<String> warnings = new ArrayList<>();
    if (!fit.reliable()) {
      warnings.add("The fit in " + fit.folder() + " is unreliable, and so are its predictions.");
    }
    if (failures.get() > 0) {
      warnings.add(
          "The generated quantities failed in %d draws, where they are NaN: %s"
              .formatted(failures.get(), reason));
    }
    Map<String, Object> diagnostics = new LinkedHashMap<>();
    diagnostics.put("chains", chains);
    diagnostics.put("draws", (long) chains * rows);
    diagnostics.put("failed_draws", failures.get());
    StringBuilder text =
        new StringBuilder(
            new PrintedSummary(
                    summary,
                    run.labels(),
                    false,
                    _ -> true,
                    List.of(),
                    PrintedSummary.ROWS_OF_A_FIT)
                .text());
    notes.forEach(note -> text.append("\nLeft out: ").append(note).append('\n'));
    return new Outcome(text.toString(), warnings.isEmpty(), warnings, diagnostics);
  }
}
