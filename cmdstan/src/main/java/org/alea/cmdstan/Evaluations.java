package org.alea.cmdstan;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
import org.alea.host.run.InitialValues;
import org.alea.host.run.RunOptions;
import org.alea.host.run.Session;
import org.alea.host.summary.ParameterColumns;
import org.alea.host.summary.Summary;

/** CmdStan's methods that fit nothing: they only evaluate the model at given points. */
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
    header.addAll(coordinates(model, "g_"));
    csv.header(header);
    try (Evaluator evaluator = model.open(arguments.flag("log_prob.jacobian", true))) {
      Consumer<double[]> write = position -> writeDensity(evaluator, position);
      if (unconstrained.isPresent()) {
        unconstrainedPoints(unconstrained.get()).forEach(write);
      } else if (constrained.get().toString().endsWith(".csv")) {
        eachRow(constrained.get(), evaluator, write);
      } else {
        write.accept(constrainedPoint(model, constrained.get(), evaluator));
      }
    }
  }

  /** CmdStan's names of the unconstrained coordinates, such as {@code t.1:2.3}. */
  static List<String> coordinates(Model model, String prefix) {
    Map<String, Variable> tuples = new HashMap<>();
    model.variables().forEach(variable -> tuples.put(variable.name(), variable));
    Map<String, String> patterns = new HashMap<>();
    List<String> names = new ArrayList<>();
    for (int i = 0; i < model.dimension(); i++) {
      String[] parts = model.coordinateName(i).replace("unconstrained ", "").split("\\[|, |]", 0);
      List<String> indices = List.of(parts).subList(1, parts.length);
      Variable tuple = parts[0].contains(".") ? tuples.get(Summary.variableOf(parts[0])) : null;
      StringBuilder name =
          new StringBuilder(
              tuple == null
                  ? parts[0]
                  : patterns.computeIfAbsent(parts[0], slot -> pattern(tuple, slot)));
      for (String index : indices) {
        int hole = name.indexOf("#");
        if (hole < 0) {
          name.append('.').append(index);
        } else {
          name.replace(hole, hole + 1, index);
        }
      }
      names.add(prefix + name);
    }
    return names;
  }

  /** For the slot {@code t.2} of an array of tuples, {@code t.#:2}. */
  private static String pattern(Variable tuple, String slot) {
    return tuple.columns().stream()
        .filter(column -> column.replaceAll("\\.\\d+", "").replace(':', '.').equals(slot))
        .findFirst()
        .map(column -> column.replaceAll("(\\.\\d+)+$", "").replaceAll("\\.\\d+", ".#"))
        .orElse(slot);
  }

  /** The point in a JSON file, or the last one in a CSV file. */
  static double[] point(Model model, Path file) throws IOException {
    try (Evaluator evaluator = model.open(true)) {
      if (!file.toString().endsWith(".csv")) {
        return constrainedPoint(model, file, evaluator);
      }
      double[] position = new double[model.dimension()];
      List<double[]> last = new ArrayList<>(List.of(new double[0]));
      List<String> header = StanCsv.stream(file, _ -> row -> last.set(0, row.clone())).columns();
      if (last.getFirst().length == 0) {
        throw new InputException(file + " has no rows");
      }
      new ParameterColumns(model, file, header).unconstrain(last.getFirst(), evaluator, position);
      return position;
    }
  }

  /**
   * Compares the gradient with central differences, at the start that {@code init} asks for.
   *
   * @return whether they agree
   */
  boolean testGradient(RandomStreams streams) throws IOException {
    arguments.choice("diagnose.test", "gradient");
    double step = arguments.positive("diagnose.epsilon").orElse(1e-6);
    double allowed = arguments.positive("diagnose.error").orElse(1e-6);
    Options init = Options.none().with(RunOptions.INIT.name(), arguments.text("init").orElse("2"));
    boolean agree = true;
    try (Evaluator evaluator = model.open(true)) {
      double[] point = InitialValues.of(model, init, session).find(evaluator, streams, 1).highest();
      double[] gradient = new double[point.length];
      List<String> lines =
          new ArrayList<>(
              List.of("", " Log probability=" + evaluator.logDensityGradient(point, gradient), ""));
      lines.add(" param idx           value           model     finite diff           error");
      for (int i = 0; i < point.length; i++) {
        double[] moved = point.clone();
        moved[i] = point[i] + step;
        double above = evaluator.logDensity(moved);
        moved[i] = point[i] - step;
        double slope = (above - evaluator.logDensity(moved)) / (2 * step);
        agree &= Math.abs(gradient[i] - slope) <= allowed;
        lines.add(
            String.format(
                Locale.ROOT,
                "%10d %15.8g %15.8g %15.8g %15.8g",
                i,
                point[i],
                gradient[i],
                slope,
                gradient[i] - slope));
      }
      for (String line : lines) {
        csv.comment(line);
        session.console().note(line);
      }
    }
    return agree;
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

  private static double[] constrainedPoint(Model model, Path file, Evaluator evaluator)
      throws IOException {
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
  void generateQuantities(Path file, RandomStreams streams) throws IOException {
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
          file,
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
    unchecked(() -> csv.row(leading, values));
  }

  /** Something that writes to a file. */
  interface Writing {
    void run() throws IOException;
  }

  static void unchecked(Writing writing) {
    try {
      writing.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
