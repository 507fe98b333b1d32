package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.alea.api.Plugin;
import org.alea.formats.Json;
import org.alea.formats.StanCsv;
import org.alea.host.summary.FitDraws;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each kind of plugin is built outside the reactor, and used through {@code --plugins}. */
class PluginKindsTest {
  private static final String SHIFTED =
      """
      public class Shifted implements ModelProvider {
        static final Option<Double> SHIFT = Option.real("shift", 0, "moves the centre");
        public String name() { return "shifted"; }
        public List<Option<?>> options() { return List.of(SHIFT); }
        public Model load(Data data, CompileSettings settings) {
          double centre = data.require("centre").reals()[0] + settings.options().get(SHIFT);
          return new Standard() {
            public Evaluator open(boolean jacobian) {
              return (x, gradient) -> {
                gradient[0] = centre - x[0];
                return -gradient[0] * gradient[0] / 2;
              };
            }
          };
        }
      }
      """;
  private static final String READER =
      """
      public class Pairs implements DataReader {
        public String name() { return "pairs"; }
        public List<String> extensions() { return List.of("pair"); }
        public Data read(java.nio.file.Path file, Options options) throws java.io.IOException {
          String[] pair = java.nio.file.Files.readString(file).split("=");
          return Data.of("" + file, Map.of(pair[0], DataValue.of(Double.parseDouble(pair[1]))));
        }
      }
      """;

  private static final String DECAY =
      """
      public class Decay implements DistributionKernel {
        static final Option<Double> UNIT = Option.real("unit", 1, "the unit of time").above(0);
        double unit = 1;
        public String name() { return "decay"; }
        public List<Option<?>> options() { return List.of(UNIT); }
        public DistributionKernel configured(Options options) {
          Decay copy = new Decay();
          copy.unit = options.get(UNIT);
          return copy;
        }
        public List<Argument> arguments() { return List.of(Argument.REAL, Argument.REAL); }
        public double logDensity(double[] x, double[] partials) {
          partials[0] = -x[1] / unit;
          partials[1] = 1 / x[1] - x[0] / unit;
          return Math.log(x[1] / unit) - x[1] * x[0] / unit;
        }
      }
      """;
  private static final String DOUBLER =
      """
      public class Doubler implements Stage {
        static final Option<Integer> TIMES = Option.integer("times", 2, "the factor");
        public String name() { return "doubler"; }
        public List<Option<?>> options() { return List.of(TIMES); }
        public Data run(Context context) {
          double x = context.data().require("x").reals()[0] * context.options().get(TIMES);
          return Data.of("doubler", Map.of("centre", DataValue.of(x /* once */)));
        }
      }
      """;

  @TempDir private Path scratch;
  @TempDir private Path plugins;

  private Path example(String name) throws IOException {
    return OutsideJar.project(Path.of("../examples/plugin-" + name), scratch)
        .write(plugins.resolve(name + ".jar"));
  }

  private PluginRun run(String command, Object... more) {
    List<Object> args = new ArrayList<>(List.of(command.split(" ")));
    args.addAll(List.of(more));
    args.addAll(List.of("--plugins", plugins));
    return PluginRun.of(args.toArray());
  }

  /** The log density and its first partial at one point. */
  private double[] logDensity(String point, Object... arguments) throws IOException {
    List<Object> args = new ArrayList<>(List.of(arguments));
    args.addAll(List.of("--points", Files.writeString(scratch.resolve("at.json"), point)));
    String text = run("log-density", args.toArray()).succeeded().out();
    var answer = (Map<?, ?>) ((List<?>) Json.readObject("output", text).get("points")).getFirst();
    Number slope = (Number) ((List<?>) answer.get("gradient")).getFirst();
    return new double[] {((Number) answer.get("lp")).doubleValue(), slope.doubleValue()};
  }

  @Test
  void aModelWithAnOptionReadsDataThroughAReader() throws IOException {
    OutsideJar.compile(scratch, OutsideJar.STANDARD_NORMAL, SHIFTED)
        .write(plugins.resolve("model.jar"));
    OutsideJar.compile(scratch, READER).write(plugins.resolve("reader.jar"));
    Path data = Files.writeString(scratch.resolve("data.pair"), "centre=3");
    double[] answer = logDensity("[[1]]", "java:shifted", "--data", data, "--shift", "2");
    assertEquals(-8, answer[0]);
    assertEquals(4, answer[1]);
  }

  @Test
  void aSamplerGivesTheExactPosteriorOfTheCounts() throws IOException {
    example("metropolis");
    Path fit = scratch.resolve("fit");
    run(
            "sample ../examples/counts/model.stan --data ../examples/counts/data.json --seed 1"
                + " --algorithm metropolis --proposals 20 --chains 1 --draws 4000 --output",
            fit)
        .succeeded();
    StanCsv csv = StanCsv.read(fit.resolve("chain-1.csv"));
    double[] draws = csv.values()[csv.columns().indexOf("lambda")];
    // Gamma(25 + sum(y), 1 + N), where the 2,000 counts add up to 50,111.
    double mean = 50_136 / 2001.0;
    double sd = Math.sqrt(50_136) / 2001;
    double squares = Arrays.stream(draws).map(x -> (x - mean) * (x - mean)).sum();
    assertEquals(mean, Arrays.stream(draws).sum() / draws.length, 0.07 * sd);
    assertEquals(sd, Math.sqrt(squares / draws.length), 0.05 * sd);
    assertTrue(run("sample --algorithm metropolis --help").out().contains("--acceptance"));
  }

  @Test
  void aDistributionIsCalledFromStan() throws IOException {
    example("kumaraswamy");
    String program = "parameters { real b; } model { target += kumaraswamy_lpdf(0.5 | 2, b); }";
    double[] answer = logDensity("[[3]]", Files.writeString(scratch.resolve("m.stan"), program));
    assertEquals(Math.log(2 * 3 * 0.5 * 0.75 * 0.75), answer[0], 1e-14);
    assertEquals(1 / 3.0 + Math.log(0.75), answer[1], 1e-14);
  }

  @Test
  void aDistributionTakesItsOptions() throws IOException {
    OutsideJar.compile(scratch, DECAY).write(plugins.resolve("decay.jar"));
    String program = "parameters { real rate; } model { target += decay_lpdf(6 | rate); }";
    Path model = Files.writeString(scratch.resolve("m.stan"), program);
    assertEquals(Math.log(2) - 12, logDensity("[[2]]", model)[0], 1e-14);
    assertEquals(Math.log(0.5) - 3, logDensity("[[2]]", model, "--unit", 4)[0], 1e-14);
  }

  @Test
  void aStageFeedsAFitAndRunsAgainOnlyWhenItsCodeChanges() throws IOException {
    OutsideJar.compile(scratch, OutsideJar.STANDARD_NORMAL, SHIFTED)
        .write(plugins.resolve("model.jar"));
    OutsideJar.compile(scratch, DOUBLER).write(plugins.resolve("stage.jar"));
    String pipeline =
        """
        stages:
          scale: {stage: doubler, values: {x: 7}, times: 3, check: centre >= 21}
          fit: {algorithm: nuts, model: "java:shifted", take: scale, seed: 1, chains: 1}
        """;
    Path file = Files.writeString(scratch.resolve("p.yaml"), pipeline);
    Path output = scratch.resolve("out");
    run("run", file, "--output", output).succeeded();
    assertEquals(21, FitDraws.read(output.resolve("fit")).mean("x").reals()[0], 0.2);

    OutsideJar.compile(scratch, DOUBLER).write(plugins.resolve("stage.jar"));
    assertTrue(run("run", file, "--output", output).out().contains("fit: up to date"));

    OutsideJar.compile(scratch, DOUBLER.replace("/* once */", "* 2"))
        .write(plugins.resolve("stage.jar"));
    run("run", file, "--output", output).succeeded();
    assertEquals(42, FitDraws.read(output.resolve("fit")).mean("x").reals()[0], 0.2);
  }

  @Test
  void aPipelineBringsItsOwnPlugins() throws IOException {
    OutsideJar.compile(scratch, DOUBLER)
        .write(Files.createDirectory(scratch.resolve("own")).resolve("a.jar"));
    String pipeline =
        "plugins: [own]\nstages: {scale: {stage: doubler, values: {x: 7}, check: centre == 14}}";
    Path file = Files.writeString(scratch.resolve("p.yaml"), pipeline);
    Path output = scratch.resolve("out");
    run("run", file, "--output", output).succeeded();
    PluginRun again = run("resume", output, "--plugins", scratch.resolve("own")).succeeded();
    assertTrue(again.out().contains("scale: up to date"), again.out());
    assertEquals("", again.err());
    Files.writeString(file, pipeline.replace("own", "absent"));
    Workspace.assertRefused(run("run", file), 2, "line 1", "absent: no such plugin folder");
  }

  @Test
  void aModelRebuiltUnderItsOldVersionIsNotResumed() throws IOException {
    Path jar =
        OutsideJar.compile(scratch, OutsideJar.STANDARD_NORMAL).write(plugins.resolve("model.jar"));
    Path fit = scratch.resolve("fit");
    run("sample java:standard --chains 1 --draws 10 --output", fit).succeeded();
    run("resume --draws 20", fit).succeeded();
    OutsideJar.compile(scratch, OutsideJar.STANDARD_NORMAL.replace("/ 2", "/ 3")).write(jar);
    Workspace.assertRefused(
        run("resume --draws 30", fit), 2, "'standard' in " + jar + " has changed");
  }

  @Test
  void theExamplesPassTheirContractsAndResolveAsModules() throws IOException {
    for (String name : List.of("metropolis", "kumaraswamy")) {
      Path jar = example(name);
      String verdicts = run("plugins verify", jar).succeeded().out();
      assertTrue(verdicts.endsWith("0 failed, 0 skipped\n"), verdicts);
      ModuleFinder finder = ModuleFinder.of(OutsideJar.home(Plugin.class), jar);
      Configuration bound =
          ModuleLayer.boot()
              .configuration()
              .resolve(finder, ModuleFinder.of(), Set.of("com.example." + name));
      var descriptor =
          bound.findModule("com.example." + name).orElseThrow().reference().descriptor();
      assertEquals(Plugin.class.getName(), descriptor.provides().iterator().next().service());
    }
  }

  @Test
  void theManualsPluginBuildsAndRuns() throws IOException {
    String manual = Files.readString(Path.of("../docs/plugins.md"));
    Matcher file =
        Pattern.compile("(?s)\n`([\\w./-]+)`[^\n]*:\n\n```\\w+\n(.*?)```").matcher(manual);
    while (file.find()) {
      String name = file.group(1).replaceFirst("^src/", "src/main/java/");
      Path path =
          scratch.resolve("manual").resolve(name.replaceFirst("^classes/", "src/main/resources/"));
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.group(2));
    }
    Path jar =
        OutsideJar.project(scratch.resolve("manual"), scratch).write(plugins.resolve("b.jar"));
    run("plugins verify", jar).succeeded();
    assertEquals(-2, logDensity("[[6]]", "java:bowl", "--scale", "3")[0], 1e-14);
  }

  @Test
  void verifyFailsAWrongGradient() throws IOException {
    String wrong = OutsideJar.STANDARD_NORMAL.replace("= -x[0];", "= x[0];");
    Path jar = OutsideJar.compile(scratch, wrong).write(scratch.resolve("wrong.jar"));
    PluginRun run = run("plugins verify", jar);
    assertEquals(2, run.status());
    assertTrue(run.out().contains("FAILED  has the gradient of its density"), run.out());
  }
}
