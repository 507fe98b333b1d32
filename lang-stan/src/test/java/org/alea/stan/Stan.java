package org.alea.stan;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Language;
import org.alea.api.Model;
import org.alea.api.Plugin;
import org.alea.api.Program;
import org.alea.api.RandomStreams;
import org.alea.api.Registry;
import org.alea.api.Source;

/** Stan programs with the plugins of the class path, and without a host. */
public final class Stan {
  public static final Registry REGISTRY = Registry.of(ServiceLoader.load(Plugin.class));

  private Stan() {}

  public static CompileSettings settings() {
    return CompileSettings.of(REGISTRY);
  }

  public static Program check(Source source) {
    return REGISTRY.require(Language.class, "stan").check(source, REGISTRY);
  }

  public static Program check(String program) {
    return check(Source.of("model.stan", program));
  }

  public static Model load(String program, Data data, CompileSettings settings) {
    return check(program).load(data, settings);
  }

  public static Model load(String program) {
    return load(program, Data.empty(), settings());
  }

  /** The draw at a position, in column order. */
  public static double[] outputs(Model model, double... position) {
    double[] draw = new double[model.variables().stream().mapToInt(v -> v.columns().size()).sum()];
    try (Evaluator evaluator = model.open(true)) {
      if (!evaluator.outputs(position, new RandomStreams(1, 0).stream(0, "outputs"), draw)) {
        throw new AssertionError(evaluator.rejection(position));
      }
    }
    return draw;
  }

  /** What a program prints while it is loaded. */
  public static List<String> printed(Source source) {
    List<String> lines = new ArrayList<>();
    check(source).load(Data.empty(), settings().withPrinter(lines::add));
    return lines;
  }

  public static void assertRefused(String words, Runnable step) {
    String message = assertThrows(InputException.class, step::run).getMessage();
    assertTrue(message.contains(words), message);
  }
}
