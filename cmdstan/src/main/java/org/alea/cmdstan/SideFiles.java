package org.alea.cmdstan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.alea.api.Evaluator;
import org.alea.api.Hessian;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.formats.StanCsv;
import org.alea.formats.StanCsvWriter;
import org.alea.host.run.MetricFile;
import org.alea.host.run.RunFolder;
import org.alea.host.summary.ParameterColumns;
import org.alea.work.Document;
import org.jspecify.annotations.Nullable;

/** What a fit writes on request beside its draws: its metrics, and the diagnostic files. */
final class SideFiles {
  private final CmdStanArguments arguments;
  private final OptionTranslation translation;
  private final OutputFiles output;
  private final Path folder;

  /** For the finished run in a folder. */
  SideFiles(
      CmdStanArguments arguments, OptionTranslation translation, OutputFiles output, Path folder) {
    this.arguments = arguments;
    this.translation = translation;
    this.output = output;
    this.folder = folder;
  }

  void writeMetrics() {
    for (int i = 0;
        arguments.flag("sample.adapt.save_metric", false) && i < translation.chains;
        i++) {
      Path own = MetricFile.in(folder, translation.firstChain + i);
      if (Files.exists(own)) {
        Document metric = Document.read(own);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("stepsize", metric.get("step_size").number());
        fields.put("metric_type", arguments.text("sample.metric").orElse("diag_e"));
        fields.put("inv_metric", metric.get("inv_metric").tree());
        Document.write(OutputFiles.beside(output.draws().get(i), "_metric", ".json"), fields);
      }
    }
  }

  /** Writes the file of each chain that {@code diagnostic_file} names. */
  void writeDiagnostics(String named, Model model, double[] mode) throws IOException {
    boolean laplace = arguments.method().equals("laplace");
    List<Path> files = output.named("output.diagnostic_file", named, laplace ? ".json" : ".csv");
    for (int i = 0; i < files.size(); i++) {
      if (laplace) {
        Document.write(files.get(i), curvature(model, mode));
      } else if (arguments.method().equals("sample")) {
        writeGradients(model, RunFolder.results(folder).get(i), files.get(i));
      } else if (translation.method.equals("variational")) {
        List<String> lines = new ArrayList<>(List.of("# iter,time_in_seconds,ELBO"));
        Files.readAllLines(folder.resolve("elbo.csv")).stream()
            .skip(1)
            .forEach(line -> lines.add(line.replace(",", ",nan,")));
        Files.write(files.get(i), lines);
      }
    }
  }

  private Map<String, Object> curvature(Model model, double[] mode) {
    double[] gradient = new double[mode.length];
    List<double[]> rows = new ArrayList<>();
    double lp = Double.NaN;
    Hessian hessian =
        model
            .capability(Hessian.class)
            .orElseThrow(() -> new InputException("diagnostic_file: the model has no Hessian"));
    try (Hessian.ProductEvaluator products =
        hessian.openProducts(arguments.flag("laplace.jacobian", true))) {
      for (int i = 0; i < mode.length; i++) {
        double[] direction = new double[mode.length];
        direction[i] = 1;
        rows.add(new double[mode.length]);
        lp = products.multiply(mode, direction, gradient, rows.getLast());
      }
    }
    return new TreeMap<>(Map.of("lp_mode", lp, "gradient", gradient, "Hessian", rows));
  }

  /** Each draw on the unconstrained scale, with the potential's gradient. No momentum is kept. */
  private static void writeGradients(Model model, Path draws, Path file) throws IOException {
    int n = model.dimension();
    double[] position = new double[n];
    double[] gradient = new double[n];
    try (StanCsvWriter csv = StanCsvWriter.create(file);
        Evaluator evaluator = model.open(true)) {
      StanCsv.streamEveryRow(
          draws,
          header -> {
            ParameterColumns parameters = new ParameterColumns(model, draws, header);
            List<String> names =
                new ArrayList<>(header.stream().filter(name -> name.endsWith("__")).toList());
            int own = names.size();
            Stream.of("", "p_", "g_")
                .forEach(prefix -> names.addAll(Evaluations.coordinates(model, prefix)));
            Evaluations.unchecked(() -> csv.header(names));
            return row -> {
              parameters.unconstrain(row, evaluator, position);
              evaluator.logDensityGradient(position, gradient);
              double[] values = new double[3 * n];
              Arrays.setAll(
                  values, i -> i < n ? position[i] : i < 2 * n ? Double.NaN : -gradient[i - 2 * n]);
              Evaluations.unchecked(() -> csv.row(Arrays.copyOf(row, own), values));
            };
          });
    }
  }
}
