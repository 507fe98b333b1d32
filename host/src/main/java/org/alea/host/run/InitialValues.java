package org.alea.host.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Variable;
import org.alea.binding.DataFiles;
import org.alea.work.Console;
import org.alea.work.Spelling;
import org.jspecify.annotations.Nullable;

/** Finds starting points. What a user gave is never replaced; only the rest is drawn again. */
public final class InitialValues {
  private static final int ATTEMPTS = 100;
  private static final int NAMES_SHOWN = 5;

  /** Sets some or all of a point's coordinates. */
  interface Given {
    void apply(Evaluator evaluator, double[] position);

    /** Where they came from, for messages. */
    String source();
  }

  record FromFile(Data values) implements Given {
    @Override
    public void apply(Evaluator evaluator, double[] position) {
      evaluator.unconstrain(values, position);
    }

    @Override
    public String source() {
      return values.source();
    }
  }

  private final Model model;
  private final double radius;
  private final List<Given> given;

  private InitialValues(Model model, double radius, List<Given> given) {
    this.model = model;
    this.radius = radius;
    this.given = given;
  }

  /** The starts that {@code --init} asks for. */
  public static InitialValues of(Model model, Options options, Session session) {
    return of(model, options, null, session);
  }

  static InitialValues of(
      Model model, Options options, @Nullable StartFile earlier, Session session) {
    String init = options.get(RunOptions.INIT);
    List<Given> given = new ArrayList<>();
    for (Path file : RunOptions.files(RunOptions.INIT.name(), init, Path.of(""))) {
      Data values = DataFiles.read(List.of(file), session.catalog(), options);
      checkNames(values, model, session.console());
      given.add(new FromFile(values));
    }
    if (given.isEmpty() && earlier != null) {
      given.addAll(earlier.starts());
    }
    String radius = RunOptions.isRadius(init) ? init : RunOptions.INIT.defaultValue();
    return new InitialValues(model, Double.parseDouble(radius), given);
  }

  private static void checkNames(Data values, Model model, Console console) {
    List<String> known = new ArrayList<>();
    List<String> parameters = new ArrayList<>();
    for (Variable variable : model.variables()) {
      known.add(variable.name());
      if (variable.role() == Variable.Role.PARAMETER) {
        parameters.add(variable.name());
      }
    }
    boolean anyUsed = false;
    for (String name : values.names()) {
      anyUsed |= parameters.contains(name);
    }
    for (String name : values.names()) {
      // A saved draw also holds the model's other variables, which is no mistake.
      if (!known.contains(name) || !anyUsed) {
        console.warning(
            "%s: '%s' is not a parameter, so its value is not used%s"
                .formatted(values.source(), name, Spelling.suggestion(name, parameters)));
      }
    }
  }

  int files() {
    return given.isEmpty() || !(given.getFirst() instanceof FromFile) ? 0 : given.size();
  }

  /** Whether the user chose where to start, by values or a radius of 0. */
  boolean isChosen() {
    return radius == 0 || files() > 0;
  }

  /** Whether every point is random. */
  boolean isRandom() {
    return radius > 0 && given.isEmpty();
  }

  /** The same, ignoring any values that were given. */
  InitialValues random() {
    return new InitialValues(model, radius, List.of());
  }

  /** So many usable points, or as many as the attempts turn up, and at least one. */
  public Starts find(Evaluator evaluator, RandomStreams streams, int candidates) {
    Given start =
        given.isEmpty() ? null : given.get(Math.floorMod(streams.chain() - 1, given.size()));
    double[] gradient = new double[model.dimension()];
    double[] best = null;
    double highest = Double.NEGATIVE_INFINITY;
    List<double[]> usable = new ArrayList<>();
    for (int attempt = 1; ; attempt++) {
      double[] drawn = draw(streams.stream(attempt, "initial values"));
      double[] position = drawn.clone();
      boolean last = attempt == ATTEMPTS;
      try {
        if (start != null) {
          start.apply(evaluator, position);
        }
      } catch (InputException e) {
        // A bound may depend on a parameter that was drawn, and hold for another draw.
        if (last && best != null) {
          return new Starts(usable, best);
        } else if (last) {
          throw e;
        }
        continue;
      }
      double lp = evaluator.logDensityGradient(position, gradient);
      if (Double.isFinite(lp) && notFinite(gradient).isEmpty() && notFinite(position).isEmpty()) {
        usable.add(position);
        best = lp > highest ? position : best;
        highest = Math.max(highest, lp);
      }
      boolean random = radius > 0 && anyEqual(drawn, position);
      if (best != null && (usable.size() == candidates || last || !random)) {
        return new Starts(usable, best);
      }
      if (last || !random) {
        String reason = reason(evaluator, position, lp, gradient);
        throw new InferenceException(failure(start, random, reason));
      }
    }
  }

  private double[] draw(RandomGenerator random) {
    double[] position = new double[model.dimension()];
    if (radius > 0) {
      for (int i = 0; i < position.length; i++) {
        position[i] = radius * (2 * random.nextDouble() - 1);
      }
    }
    return position;
  }

  private static boolean anyEqual(double[] a, double[] b) {
    for (int i = 0; i < a.length; i++) {
      if (a[i] == b[i]) {
        return true;
      }
    }
    return false;
  }

  private String reason(Evaluator evaluator, double[] position, double lp, double[] gradient) {
    if (!notFinite(position).isEmpty()) {
      return "the value of %s is not finite, or lies on its bound".formatted(notFinite(position));
    }
    String rejection = evaluator.rejection(Arrays.copyOf(position, position.length));
    if (Double.isFinite(lp)) {
      return "the gradient is not finite for " + notFinite(gradient) + ": " + rejection;
    }
    return rejection;
  }

  /** The names of the first few coordinates that are not finite. */
  private String notFinite(double[] values) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < values.length && names.size() <= NAMES_SHOWN; i++) {
      if (!Double.isFinite(values[i])) {
        names.add(names.size() < NAMES_SHOWN ? model.coordinateName(i) : "...");
      }
    }
    return String.join(", ", names);
  }

  private String failure(@Nullable Given start, boolean random, String reason) {
    if (start != null) {
      String rest = random ? ", with " + ATTEMPTS + " draws of the other parameters" : "";
      return "can't start from the values in %s%s: %s\nCheck those values against the model."
          .formatted(start.source(), rest, reason);
    }
    if (model.dimension() == 0) {
      return "the model rejects its data: " + reason;
    }
    String tried = random ? "any of " + ATTEMPTS + " random points; at the last" : "zero";
    return """
    can't start from %s: %s
    Check that each parameter's declared bounds match its use, or try --init with another \
    radius or a file of values.\
    """
        .formatted(tried, reason);
  }
}
