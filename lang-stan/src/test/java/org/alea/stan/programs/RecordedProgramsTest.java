package org.alea.stan.programs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.formats.JsonDataReader;
import org.alea.stan.Stan;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The programs in {@code src/test/resources/programs}, each beside what CmdStan 2.39 gave for it:
 * the log density and gradient at three points, and the whole draw at two of them.
 */
class RecordedProgramsTest {
  @TestFactory
  List<DynamicTest> everyProgramAgreesWithCmdStan() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> folders = Files.list(Path.of("src/test/resources/programs"))) {
      for (Path folder : folders.sorted().toList()) {
        for (String engine : List.of("compiled", "tape")) {
          tests.add(dynamicTest(folder.getFileName() + ", " + engine, () -> check(folder, engine)));
        }
      }
    }
    return tests;
  }

  private static void check(Path folder, String engine) throws IOException {
    String program = Files.readString(folder.resolve("model.stan"));
    Model model;
    try (InputStream json = Files.newInputStream(folder.resolve("data.json"))) {
      model =
          Stan.load(
              program,
              JsonDataReader.read("data.json", json),
              Stan.settings().withGradient(engine));
    }
    JsonNode points = new JsonMapper().readTree(folder.resolve("expected.json")).get("points");
    // A statement with ~ may drop other constants than Stan's does.
    double offset = program.contains("~") ? Double.NaN : 0;
    // Stan approximates the slope of the normal distribution's log CDF.
    double tolerance = program.contains(" T[") ? 1e-5 : 1e-9;
    try (Evaluator evaluator = model.open(true)) {
      for (JsonNode point : points) {
        double[] position = numbers(point.get("unconstrained"));
        double[] gradient = new double[position.length];
        double found = evaluator.logDensityGradient(position, gradient);
        double wanted = point.get("lp").asDouble();
        offset = Double.isNaN(offset) ? found - wanted : offset;
        assertEquals(wanted, found - offset, 1e-9 * Math.max(1, Math.abs(wanted)));
        double[] slopes = numbers(point.get("gradient"));
        double steepest = Arrays.stream(slopes).map(Math::abs).max().orElseThrow();
        assertArrayEquals(slopes, gradient, tolerance * Math.max(1, steepest));
        if (point.has("values")) {
          assertDraw(point.get("values"), model, position);
        }
      }
    }
  }

  private static void assertDraw(JsonNode wanted, Model model, double[] position) {
    List<String> columns = model.variables().stream().flatMap(v -> v.columns().stream()).toList();
    assertEquals(List.copyOf(wanted.propertyNames()), columns);
    double[] draw = Stan.outputs(model, position);
    for (int i = 0; i < draw.length; i++) {
      double value = wanted.get(columns.get(i)).asDouble();
      assertEquals(value, draw[i], 1e-9 * Math.max(1, Math.abs(value)), columns.get(i));
    }
  }

  private static double[] numbers(JsonNode list) {
    return list.valueStream().mapToDouble(JsonNode::asDouble).toArray();
  }
}
