package org.alea.stan;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.alea.ad.engine.emit.BytecodeEngine;
import org.alea.ad.engine.tape.TapeEngine;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Plugin;
import org.alea.api.Program;
import org.alea.api.RandomStreams;
import org.alea.api.Registry;
import org.alea.api.Source;
import org.alea.distributions.library.BuiltInDistributions;
import org.alea.distributions.library.DistributionFunctions;
import org.alea.functions.BuiltInFunctions;

/** Stan programs with the standard library, and without a host. */
final class Programs {
  static final Registry REGISTRY =
      Registry.of(
          List.<Plugin>of(
              new TransformFunctions(),
              new BuiltInFunctions(),
              new BuiltInDistributions(),
              new DistributionFunctions(),
              new BytecodeEngine(),
              new TapeEngine()));

  private Programs() {}

  static Program check(Source source) {
    return new StanLanguage().check(source, REGISTRY);
  }

  static Program check(String program) {
    return check(Source.of("model.stan", program));
  }

  static Model load(String program) {
    return check(program).load(Data.empty(), CompileSettings.of(REGISTRY));
  }

  /** What a program prints while it is loaded. */
  static List<String> printed(Source source) {
    List<String> lines = new ArrayList<>();
    check(source).load(Data.empty(), CompileSettings.of(REGISTRY).withPrinter(lines::add));
    return lines;
  }

  /** The draw at a position, in column order. */
  static double[] outputs(Model model, double... position) {
    double[] draw = new double[model.variables().stream().mapToInt(v -> v.columns().size()).sum()];
    try (Evaluator evaluator = model.open(true)) {
      if (!evaluator.outputs(position, new RandomStreams(1, 0).stream(0, "outputs"), draw)) {
        throw new AssertionError(evaluator.rejection(position));
      }
    }
    return draw;
  }

  static void assertRefused(String words, Runnable step) {
    String message = assertThrows(InputException.class, step::run).getMessage();
    assertTrue(message.contains(words), message);
  }
}
