package org.alea.host.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.InverseMetric;
import org.alea.api.Model;
import org.alea.api.Variable;
import org.alea.work.Document;

/**
 * A run folder's {@code start.json}: unconstrained points and a covariance, from which a later fit
 * of a model with the same parameters can start.
 *
 * @param starts one for each chain in turn
 * @param inverseMetric the covariance, if the fit estimated one
 */
record StartFile(List<InitialValues.Given> starts, Optional<InverseMetric> inverseMetric) {
  static final String FILE = "start.json";
  private static final int FORMAT = 1;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Point(String source, double[] coordinates) implements InitialValues.Given {
    @Override
    public void apply(Evaluator evaluator, double[] position) {
      System.arraycopy(coordinates, 0, position, 0, position.length);
    }
  }

  static void write(
      Path folder, Model model, List<double[]> points, Optional<InverseMetric> covariance) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("format", FORMAT);
    fields.put("parameters", parameters(model));
    fields.put("points", points);
    if (covariance.isPresent()) {
      fields.putAll(MetricFile.tree(covariance.get()));
    }
    Document.write(folder.resolve(FILE), fields);
  }

  /** The file that a later fit starts from: a fit's own, or a plugin stage's result. */
  static Path fileIn(Path folder) {
    Path result = folder.resolve(ResultFile.NAME);
    return Files.exists(result) && !Files.exists(folder.resolve(FILE))
        ? result
        : folder.resolve(FILE);
  }

  /** A plugin stage's values start the parameters of the same names. */
  private static StartFile ofValues(Path file, Model model) {
    List<String> names =
        model.variables().stream()
            .filter(variable -> variable.role() == Variable.Role.PARAMETER)
            .map(Variable::name)
            .toList();
    Data values = ResultFile.read(file, names::contains);
    if (names.stream().noneMatch(values.names()::contains)) {
      throw new InputException(
          "%s: expected a value of one of the parameters %s, found %s"
              .formatted(file, names, values.names()));
    }
    return new StartFile(List.of(new InitialValues.FromFile(values)), Optional.empty());
  }

  static StartFile read(Path folder, Model model) {
    if (fileIn(folder).endsWith(ResultFile.NAME)) {
      return ofValues(fileIn(folder), model);
    }
    Document document = Document.read(folder.resolve(FILE)).ofFormat(FORMAT);
    List<String> theirs = document.get("parameters").texts();
    if (!theirs.equals(parameters(model))) {
      throw document.error(
          "expected a fit with the parameters " + parameters(model) + ", found " + theirs);
    }
    List<InitialValues.Given> starts = new ArrayList<>();
    for (Document point : document.get("points").items()) {
      starts.add(new Point(folder.resolve(FILE).toString(), point.numbers(model.dimension())));
    }
    return new StartFile(
        starts,
        document.get("inv_metric").exists()
            ? Optional.of(MetricFile.read(document, model.dimension()))
            : Optional.empty());
  }

  static List<String> parameterNames(Path folder) {
    Document document = Document.read(folder.resolve(FILE)).ofFormat(FORMAT);
    return document.get("parameters").texts().stream()
        .map(sized -> sized.split("\\[", 2)[0])
        .toList();
  }

  private static List<String> parameters(Model model) {
    List<String> parameters = new ArrayList<>();
    for (Variable variable : model.variables()) {
      if (variable.role() == Variable.Role.PARAMETER) {
        parameters.add(variable.name() + "[" + variable.size() + "]");
      }
    }
    return parameters;
  }
}
