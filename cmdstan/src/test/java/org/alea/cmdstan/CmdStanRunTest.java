package org.alea.cmdstan;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.alea.api.Data;
import org.alea.api.Options;
import org.alea.host.Fits;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.Session;
import org.alea.work.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The program that {@code compile} writes, given the command lines that the clients send. */
class CmdStanRunTest {
  private Fits work;
  private Path folder;
  private Path program;
  private Path output;
  private final List<String> printed = new CopyOnWriteArrayList<>();
  private final List<String> errors = new CopyOnWriteArrayList<>();

  @BeforeEach
  void compileANormal(@TempDir Path temporary) {
    folder = temporary;
    work = new Fits(folder);
    program = folder.resolve("it's a model");
    output = folder.resolve("out.csv");
    compile("parameters { real x; } model { x ~ normal(3, 2); }");
  }

  private void compile(String text) {
    Path source = work.write("model.stan", text);
    ModelRequest model = new ModelRequest(source.toString(), List.of(), Data.empty(), List.of());
    try (Session session = work.bench.session()) {
      Executable.write(
          program,
          model,
          Options.none(),
          new Executable.Script(List.of("alea", "cmdstan"), "", false),
          session);
    }
    assertTrue(source.toFile().delete(), "the program holds its source");
  }

  /** Here @ is the folder. */
  private void run(String arguments, int status) {
    String files =
        arguments.contains("output file")
            ? ""
            : "output file=@/out.csv profile_file=@/profile.csv ";
    List<String> words =
        List.of(("random seed=1 " + files + arguments).replace("@", folder.toString()).split(" "));
    try (Session session = work.bench.session()) {
      assertEquals(
          status,
          CmdStanRun.run(program, words, session, printed::add, errors::add),
          errors::toString);
    }
  }

  private static List<String> rows(Path file) throws IOException {
    return Files.readAllLines(file).stream().filter(row -> !row.startsWith("#")).toList();
  }

  private static double[] column(Path file, String name) throws IOException {
    int at = List.of(rows(file).getFirst().split(",")).indexOf(name);
    return rows(file).stream()
        .skip(1)
        .mapToDouble(r -> Double.parseDouble(r.split(",")[at]))
        .toArray();
  }

  private double[] column(String name) throws IOException {
    return column(output, name);
  }

  @Test
  void anEditOfTheSourceIsNoticed() {
    work.write("model.stan", "parameters { real x; } model { x ~ normal(100, 2); }");
    run("method=optimize", 2);
    assertTrue(errors.getLast().contains("has been edited"), errors::toString);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "method=sample num_samples=2000 algorithm=hmc adapt engaged=1"
            + " gamma=0.1|2000|lp__,accept|seconds (Total)",
        "method=variational algorithm=meanfield"
            + " output_samples=2000|2001|lp__,log_p__,log_g__,x|reliable",
        "method=optimize algorithm=lbfgs|1|lp__,converged__,x|Optimization terminated normally",
        "method=optimize algorithm=bfgs|1|lp__,converged__,x|Optimization terminated normally",
        "method=optimize algorithm=newton|1|lp__,converged__,x|Optimization terminated normally",
        "method=pathfinder num_psis_draws=900|900|lp_approx__,lp__,path__,x|reliable",
        "method=pathfinder num_paths=2 num_draws=400 psis_resample=0|800|lp_approx__|reliable",
        "method=laplace mode=@/mode.json draws=900|900|log_p__,log_q__,x|reliable"
      })
  void eachMethodWritesItsRows(String arguments, int rows, String header, String line)
      throws IOException {
    work.write("mode.json", "{\"x\": 3}");
    run(arguments, 0);
    assertEquals(rows, column("x").length);
    assertEquals(3, Arrays.stream(column("x")).average().orElseThrow(), 0.25);
    assertTrue(rows(output).getFirst().startsWith(header));
    assertTrue(
        Files.readAllLines(output).contains("# " + arguments.split(" ")[0].replace("=", " = ")));
    assertTrue(printed.getFirst().endsWith("refresh = 100\n"));
    assertTrue(printed.stream().anyMatch(each -> each.contains(line)), printed::toString);
    assertEquals(List.of(), errors);
  }

  @ParameterizedTest
  @CsvSource({"1, 9, 9", "0, 8, 8"})
  void laplaceHasTheCurvatureWithOrWithoutTheJacobian(int jacobian, int mode, double precision)
      throws IOException {
    compile("parameters { real<lower=0> x; } model { x ~ gamma(9, 1); }");
    run("output file=@/mode.csv method=optimize jacobian=" + jacobian, 0);
    run(
        "output file=@/out.csv diagnostic_file=@/hessian method=laplace mode=@/mode.csv draws=20000"
            + " jacobian="
            + jacobian,
        0);
    double variance =
        Arrays.stream(column("x"))
            .map(x -> Math.pow(Math.log(x / mode), 2))
            .average()
            .orElseThrow();
    assertEquals(precision, 1 / variance, 0.3);
    assertEquals(
        -precision,
        Document.read(folder.resolve("hessian.json"))
            .get("Hessian")
            .items()
            .getFirst()
            .numbers()[0],
        1e-3);
  }

  @Test
  void anOptimizerAtItsLimitWritesWhereItIs() throws IOException {
    compile("parameters { real x; real y; } model { x ~ normal(30, 2); y ~ normal(x^2, 0.1); }");
    run("method=optimize iter=1", 0);
    assertArrayEquals(new double[] {40}, column("converged__"));
    assertTrue(errors.getLast().endsWith("Raise iter."), errors::toString);
  }

  @Test
  void eachChainHasItsOwnFilesInTheOrderGiven() throws IOException {
    work.write("a.json", "{\"x\": 1}");
    work.write("b.R", "x <- 2");
    run(
        "id=2 init=@/a.json,@/b.R output file=@/first,@/second.csv method=sample num_chains=2"
            + " num_samples=5 algorithm=fixed_param",
        0);
    assertEquals(1, column(folder.resolve("first.csv"), "x")[0]);
    assertEquals(2, column(folder.resolve("second.csv"), "x")[0]);
    work.write("m.json", "{\"inv_metric\": [4]}");
    work.write("n.R", "inv_metric <- c(5)");
    run(
        "id=2 method=sample num_chains=2 algorithm=hmc metric_file=@/m.json,@/n.R adapt engaged=0"
            + " save_metric=1",
        0);
    assertEquals(
        4, Document.read(folder.resolve("out_2_metric.json")).get("inv_metric").numbers()[0]);
    assertEquals(
        5, Document.read(folder.resolve("out_3_metric.json")).get("inv_metric").numbers()[0]);
  }

  @Test
  void theSettingsAndTheGradientsAreSavedOnRequest() throws IOException {
    run(
        "output file=@/out diagnostic_file=@/more.csv save_cmdstan_config=1 method=sample"
            + " algorithm=hmc metric=unit_e max_depth=7",
        0);
    assertTrue(Files.readAllLines(output).contains("# metric = unit_e"));
    Document hmc =
        Document.read(folder.resolve("out_config.json"))
            .get("method")
            .get("sample")
            .get("algorithm")
            .get("hmc");
    assertEquals(7, hmc.get("engine").get("nuts").get("max_depth").number());
    assertEquals((column("x")[9] - 3) / 4, column(folder.resolve("more.csv"), "g_x")[9], 1e-12);
  }

  @Test
  void aProfileCountsTheCallsOfEachBlock() throws IOException {
    compile(
        """
        functions { real f(real x) { profile("left") { return x; } } }
        parameters { real x; }
        model { for (i in 1:3) profile("term") { x ~ normal(f(1), 1); } }
        generated quantities { real y; profile("after") { y = exp(x); } }
        """);
    run("method=sample num_samples=200", 0);
    Path file = folder.resolve("profile.csv");
    assertEquals(
        List.of("name", "after", "left", "term"),
        rows(file).stream().map(row -> row.split(",")[0]).toList());
    assertArrayEquals(new double[] {200, 0, 0}, column(file, "no_autodiff_calls"));
    assertTrue(column(file, "autodiff_calls")[2] > 3 * 1200 && column(file, "total_time")[2] > 0);
  }

  @Test
  void anUnreliableFitIsToldOfInTheClientsWords() {
    compile(
        "parameters { real x; real y; } model { x ~ std_normal(); y ~ student_t(30, x, 0.2); target"
            + " += -(x - y)^4; }");
    run("method=variational algorithm=meanfield", 0);
    assertEquals("Examine: Alea's verdict on this fit is: unreliable.", errors.getFirst());
    run("method=sample num_samples=20 algorithm=hmc max_depth=1", 0);
    String all = String.join("\n", errors);
    assertTrue(all.contains("iter_sampling") && all.contains("max_treedepth = 3"), all);
    assertFalse(all.contains(" --"), all);
  }

  @Test
  void logProbNamesTheGradientAsCmdStanDoes() throws IOException {
    run("log_prob constrained_params=" + work.write("at.json", "{\"x\": 1}"), 0);
    assertEquals(0.5, column("g_x")[0], 1e-12);
    compile(
        "parameters { array[1] tuple(real, vector[2]) t; tuple(real, real) u; } model { u.1 ~"
            + " std_normal(); }");
    run(
        "log_prob unconstrained_params=" + work.write("at.json", "{\"params_r\": [1, 2, 3, 4, 5]}"),
        0);
    assertEquals("lp__,g_t.1:1,g_t.1:2.1,g_t.1:2.2,g_u:1,g_u:2", rows(output).getFirst());
  }

  @Test
  void theGradientIsTestedAgainstDifferences() throws IOException {
    run("init=0 method=diagnose test=gradient", 0);
    String[] cells = Files.readAllLines(output).getLast().split(" +");
    assertEquals(0.75, Double.parseDouble(cells[3]));
    assertEquals(0.75, Double.parseDouble(cells[4]), 1e-6);
    compile("parameters { real x; } model { target += floor(x); }");
    run("init=0 method=diagnose", 1);
  }

  @ParameterizedTest
  @CsvSource({
    "method=bootstrap, bootstrap",
    "method=sample algorithm=hmc engine=static, engine=static"
  })
  void anUnsupportedArgumentIsRefusedByName(String arguments, String name) {
    run(arguments, 2);
    assertEquals(1, errors.size(), errors::toString);
    assertTrue(
        errors.getFirst().contains(name) && errors.getFirst().contains("not supported"),
        errors::toString);
  }
}
