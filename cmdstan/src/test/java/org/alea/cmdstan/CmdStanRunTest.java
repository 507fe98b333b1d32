package org.alea.cmdstan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.alea.api.Data;
import org.alea.api.Options;
import org.alea.host.Fits;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.Session;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The program that {@code compile} writes, given the arguments that cmdstanpy sends. */
class CmdStanRunTest {
  private Fits work;
  private Path program;
  private Path output;
  private final List<String> printed = new CopyOnWriteArrayList<>();

  @BeforeEach
  void compile(@TempDir Path folder) {
    work = new Fits(folder);
    program = folder.resolve("it's a model");
    output = folder.resolve("out.csv");
    Path source = work.write("model.stan", "parameters { real x; } model { x ~ normal(3, 2); }");
    ModelRequest model = new ModelRequest(source.toString(), List.of(), Data.empty(), List.of());
    try (Session session = work.bench.session()) {
      Executable.write(program, model, Options.none(), List.of("alea", "cmdstan"), session);
    }
    assertTrue(source.toFile().delete(), "the program holds its source");
  }

  @Test
  void anEditOfTheSourceIsNoticed() {
    work.write("model.stan", "parameters { real x; } model { x ~ normal(100, 2); }");
    run("method=optimize", 2);
    assertTrue(printed.getLast().contains("has been edited"), printed::toString);
  }

  private void run(String arguments, int status) {
    List<String> words = new ArrayList<>(List.of("random", "seed=1", "output", "file=" + output));
    words.addAll(List.of(arguments.split(" ")));
    try (Session session = work.bench.session()) {
      assertEquals(
          status, CmdStanRun.run(program, words, session, printed::add), printed::toString);
    }
  }

  private double[] column(String name) throws IOException {
    List<String> rows =
        Files.readAllLines(output).stream().filter(r -> !r.startsWith("#")).toList();
    int at = List.of(rows.getFirst().split(",")).indexOf(name);
    return rows.stream().skip(1).mapToDouble(r -> Double.parseDouble(r.split(",")[at])).toArray();
  }

  @ParameterizedTest
  @CsvSource({
    "method=sample num_samples=2000 algorithm=hmc adapt engaged=1, 2000",
    "method=variational algorithm=meanfield output_samples=2000, 2001",
    "method=optimize algorithm=lbfgs, 1"
  })
  void eachMethodWritesItsRows(String arguments, int rows) throws IOException {
    run(arguments, 0);
    assertEquals(rows, column("x").length);
    assertEquals(3, Arrays.stream(column("x")).average().orElseThrow(), 0.25);
  }

  @Test
  void logProbGivesTheGradient() throws IOException {
    run("log_prob constrained_params=" + work.write("at.json", "{\"x\": 1}"), 0);
    assertEquals(0.5, column("g_x")[0], 1e-12);
  }

  @ParameterizedTest
  @CsvSource({
    "method=pathfinder, pathfinder",
    "method=sample stepsize_jitter=0.5, stepsize_jitter",
    "method=sample algorithm=hmc engine=static, engine=static",
    "method=optimize algorithm=newton, algorithm=newton"
  })
  void anUnsupportedArgumentIsRefusedByName(String arguments, String name) {
    run(arguments, 2);
    assertEquals(1, printed.size(), printed::toString);
    String error = printed.getFirst();
    assertTrue(error.contains(name) && error.contains("not supported"), error);
  }
}
