package org.alea.host.stages;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Evaluator;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Program;
import org.alea.api.Registry;
import org.alea.api.Stage;
import org.alea.api.Variable;
import org.alea.host.model.Sources;
import org.alea.host.run.RunFolder;

/**
 * Runs a program that has no parameters once, and hands on its generated quantities. They never
 * become text, so they may be as large as the data.
 */
public final class Compute implements Stage {
  private static final String PROGRAM = "program";

  /** Made by the service loader. */
  public Compute() {}

  @Override
  public String name() {
    return "compute";
  }

  @Override
  public String description() {
    return "Runs files.program, which has no parameters, and hands on its generated quantities";
  }

  @Override
  public Data run(Context context) throws IOException {
    Program program = check(context.inputs(), context.registry());
    Path file = Objects.requireNonNull(context.inputs().get(PROGRAM));
    program.warnings().forEach(context::note);
    CompileSettings settings =
        CompileSettings.of(context.registry())
            .withSeed(context.streams().seed())
            .withOptions(context.options())
            .withThreads(context.threads())
            .withPrinter(context::note);
    Model model = program.load(context.data(), settings);
    if (model.dimension() > 0) {
      throw new InputException(file + " has parameters; fit it with an 'algorithm'");
    }
    double[] draw = draw(model, context.streams().stream(0, "generated quantities"));
    Map<String, DataValue> values = new LinkedHashMap<>();
    int start = 0;
    for (Variable variable : model.variables()) {
      values.put(variable.name(), rowMajor(draw, start, variable));
      start += variable.size();
    }
    return Data.of(file.toString(), values);
  }

  /** Parses and type-checks the program among a stage's files. */
  public static Program check(Map<String, Path> files, Registry registry) {
    Path file = files.get(PROGRAM);
    if (file == null) {
      throw new InputException("expected a program, as in files: {program: NAME.stan}");
    }
    Program program = Sources.check(file, List.of(), registry);
    requireListed(program.includes(), files.values());
    return program;
  }

  /** The stage runs again only when a listed file changes. */
  private static void requireListed(List<Path> includes, Collection<Path> inputs) {
    for (Path include : includes) {
      boolean listed = false;
      for (Path input : inputs) {
        listed |= RunFolder.isSame(input, include);
      }
      if (!listed) {
        throw new InputException(
            "the program includes " + include + "; list it under 'files' too, by any name");
      }
    }
  }

  private static double[] draw(Model model, RandomGenerator random) {
    double[] draw = new double[model.variables().stream().mapToInt(Variable::size).sum()];
    double[] nowhere = {};
    try (Evaluator evaluator = model.open(false)) {
      if (!evaluator.outputs(nowhere, random, draw)) {
        throw new InferenceException(evaluator.rejection(nowhere));
      }
    }
    return draw;
  }

  /** A draw has the first index running fastest, and data the last. */
  private static DataValue rowMajor(double[] draw, int start, Variable variable) {
    int[] dims = variable.dims();
    double[] values = new double[variable.size()];
    for (int column = 0; column < values.length; column++) {
      values[variable.element(column)] = draw[start + column];
    }
    return DataValue.of(values, dims);
  }
}
