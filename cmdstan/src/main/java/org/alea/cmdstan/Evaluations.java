package org.alea.cmdstan;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Variable;
import org.alea.formats.JsonDataReader;
import org.alea.formats.StanCsv;
import org.alea.formats.StanCsvWriter;
import org.alea.host.run.Session;
import org.alea.host.summary.ParameterColumns;

/** CmdStan's methods that fit nothing: {@code log_prob} and {@code generate_quantities}. */
final class Evaluations {
  private final Model model;
  private final CmdStanArguments arguments;
  private final StanCsvWriter csv;
  private final Session session;
  private long rows;
  private long failures;

  Evaluations(Model model, CmdStanArguments arguments, StanCsvWriter csv, Session session) {
    this.model = model;
    this.arguments = arguments;
    this.csv = csv;
    this.session = session;
  }

  /** Writes the log density and its gradient at each point. */
  void logProb() throws IOException {
    Optional<Path> constrained = arguments.text("log_prob.constrained_params").map(Path::of);
    Optional<Path> unconstrained = arguments.text("log_prob.unconstrained_params").map(Path::of);
    if (constrained.isPresent() == unconstrained.isPresent()) {
      throw new InputException("log_prob needs either constrained_params or unconstrained_params");
    }
    List<String> header = new ArrayList<>(List.of("lp__"));
    for (int i = 0; i < model.dimension(); i++) {
      String name = model.coordinateName(i).replace("unconstrained ", "");
      header.add("g_" + name.replace("]", "").replaceAll("\\[|, | ", "."));
    }
    csv.header(header);
    try (Evaluator evaluator = model.open(arguments.flag("log_prob.jacobian", true))) {
      Consumer<double[]> write = position -> writeDensity(evaluator, position);
      if (unconstrained.isPresent()) {
        unconstrainedPoints(unconstrained.get()).forEach(write);
      } else if (constrained.get().toString().endsWith(".csv")) {
        eachRow(constrained.get(), evaluator, write);
      } else {
        write.accept(constrainedPoint(constrained.get(), evaluator));
      }
    }
  }

  private List<double[]> unconstrainedPoints(Path file) throws IOException {
    DataValue given = new JsonDataReader().read(file, Options.none()).require("params_r");
    int[] dims = given.dims();
    int width = model.dimension();
    if (dims.length < 1 || dims.length > 2 || dims[dims.length - 1] != width) {
      throw new InputException(
          "%s: 'params_r': expected a list of %d numbers, or a list of such lists"
              .formatted(file, width));
    }
    double[] all = given.reals();
    return IntStream.range(0, dims.length == 1 ? 1 : dims[0])
        .mapToObj(i -> Arrays.copyOfRange(all, i * width, (i + 1) * width))
        .toList();
  }

  private double[] constrainedPoint(Path file, Evaluator evaluator) throws IOException {
    Data values = new JsonDataReader().read(file, Options.none());
    for (Variable variable : model.variables()) {
      if (variable.role() == Variable.Role.PARAMETER && variable.size() > 0) {
        values.require(variable.name());
      }
    }
    double[] position = new double[model.dimension()];
    if (position.length > 0) {
      evaluator.unconstrain(values, position);
    }
    return position;
  }

  private void writeDensity(Evaluator evaluator, double[] position) {
    double[] gradient = new double[position.length];
    double lp = evaluator.logDensityGradient(position, gradient);
    if (!(lp > Double.NEGATIVE_INFINITY)) {
      session.console().warning("the point is rejected: " + evaluator.rejection(position));
      lp = Double.NEGATIVE_INFINITY;
      Arrays.fill(gradient, Double.NaN);
    }
    write(new double[] {lp}, gradient);
  }

  /** Writes the generated quantities of every row, warm-up and a variational mean included. */
  void generateQuantities(RandomStreams streams) throws IOException {
    String file =
        arguments
            .text("generate_quantities.fitted_params")
            .orElseThrow(() -> new InputException("generate_quantities needs fitted_params"));
    List<String> columns = model.columns();
    int generated =
        model.variables().stream()
            .filter(variable -> variable.role() == Variable.Role.GENERATED)
            .mapToInt(Variable::size)
            .sum();
    if (generated == 0) {
      throw new InputException("the model has no generated quantities");
    }
    csv.header(columns.subList(columns.size() - generated, columns.size()));
    double[] outputs = new double[columns.size()];
    try (Evaluator evaluator = model.open(true)) {
      eachRow(
          Path.of(file),
          evaluator,
          position -> {
            if (!evaluator.outputs(position, streams.stream(rows++, "predict"), outputs)
                && failures++ == 0) {
              session
                  .console()
                  .warning("some quantities are NaN: " + evaluator.rejection(position));
            }
            write(
                new double[0],
                Arrays.copyOfRange(outputs, outputs.length - generated, outputs.length));
          });
    }
  }

  private void eachRow(Path file, Evaluator evaluator, Consumer<double[]> positions)
      throws IOException {
    double[] position = new double[model.dimension()];
    StanCsv.streamEveryRow(
        file,
        header -> {
          ParameterColumns parameters = new ParameterColumns(model, file, header);
          return row -> {
            session.cancellation().check();
            parameters.unconstrain(row, evaluator, position);
            positions.accept(position);
          };
        });
  }

  private void write(double[] leading, double[] values) {
    try {
      csv.row(leading, values);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
