package org.alea.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Model;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.Source;
import org.alea.formats.Json;
import org.alea.stan.StanLanguage;
import org.alea.work.Document;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The JAR on real executor processes gives what one machine gives for the same simulated rows. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ClusterIT {
  private static final int N = 30_000;
  private static final double[] POINT = {0.3, -0.7, 0.2, -0.1, 0.5, 0.4};
  private static final String REGRESSION =
      """
      #include inputs.stan
      parameters { vector[K] beta; vector[J] effect; real<lower=0> tau; }
      transformed parameters { vector[N] eta = X * beta + effect[group]; real variance = square(tau); }
      model {
        target += normal_lpdf(beta | 0, scale) + normal_lpdf(effect | 0, tau) - tau;
        target += bernoulli_logit_lpmf(y | eta);
      }
      generated quantities { real spread = sd(eta); real odds = exp(beta[2]); }
      """;
  private static final String INPUTS =
      """
      data {
        int<lower=1> N; int K; int J; real scale; matrix[N, K] X;
        array[N] int<lower=1, upper=J> group; array[N] int<lower=0, upper=1> y;
      }
      """;

  @TempDir private static Path folder;
  private static Submitted spark;
  private static final double[] AGE = new double[N];
  private static final double[] DOSE = new double[N];
  private static final int[] GROUP = new int[N];
  private static final int[] Y = new int[N];

  @BeforeAll
  static void submit() throws IOException {
    spark = new Submitted(folder);
    Files.writeString(folder.resolve("model.stan"), REGRESSION);
    Files.writeString(folder.resolve("inputs.stan"), INPUTS);
    Files.writeString(folder.resolve("point.json"), "[" + Arrays.toString(POINT) + "]");
    MessageType schema =
        MessageTypeParser.parseMessageType(
            "message rows { required double age; required int32 dose; required int64 Group;"
                + " required boolean y; optional double gaps; required binary town (STRING); }");
    Random random = new Random(1);
    try (ParquetWriter<Group> out =
        ExampleParquetWriter.builder(new LocalOutputFile(folder.resolve("rows.parquet")))
            .withType(schema)
            .build()) {
      for (int n = 0; n < N; n++) {
        AGE[n] = random.nextGaussian();
        DOSE[n] = random.nextInt(4);
        GROUP[n] = 1 + random.nextInt(3);
        Y[n] = random.nextDouble() < 1 / (1 + Math.exp(-AGE[n] + 0.3 * DOSE[n])) ? 1 : 0;
        Group row = new SimpleGroup(schema).append("age", AGE[n]).append("dose", (int) DOSE[n]);
        row.append("Group", (long) GROUP[n]).append("y", Y[n] == 1).append("town", "a");
        out.write(n < 7 ? row : row.append("gaps", 1.0));
      }
    }
  }

  @AfterAll
  static void end() {
    spark.close();
  }

  private static String command(String name, String columns) {
    return name + " model.stan --rows rows.parquet --set scale=2 --seed 1 --bind X=" + columns;
  }

  private static void assertSameAsLocal(double[] predictor, String flags) throws IOException {
    Submitted.Answer answer = spark.run(command("log-density", flags) + " --points point.json");
    assertEquals(0, answer.status(), answer.messages());
    Document report = Document.of("output", Json.readObject("output", answer.output()));
    Document point = report.get("points").items().getFirst();
    double[] expected = new double[POINT.length];
    double lp = local(predictor).open(true).logDensityGradient(POINT, expected);
    assertEquals(lp, point.get("lp").number(), 1e-10 * Math.abs(lp));
    double[] found = point.get("gradient").numbers(POINT.length);
    for (int i = 0; i < found.length; i++) {
      assertEquals(expected[i], found[i], 1e-10 * Math.max(1, Math.abs(expected[i])));
    }
    assertEquals(List.of("tau", "variance", "odds"), report.get("columns").texts().subList(5, 8));
    assertEquals(Math.exp(POINT[1]), point.get("values").numbers(8)[7], 1e-15);
  }

  private static Model local(double[] predictor) {
    double[] x =
        IntStream.range(0, 2 * N).mapToDouble(i -> i % 2 == 0 ? 1 : predictor[i / 2]).toArray();
    Data data =
        Data.of(
            "local",
            Map.of(
                "N", DataValue.of(N),
                "K", DataValue.of(2),
                "J", DataValue.of(3),
                "scale", DataValue.of(2.0),
                "X", DataValue.of(x, new int[] {N, 2}),
                "group", DataValue.of(GROUP),
                "y", DataValue.of(Y)));
    Registry registry = Registry.of(ServiceLoader.load(Plugin.class));
    return new StanLanguage()
        .check(new Source("model.stan", REGRESSION, List.of(folder)), registry)
        .load(data, CompileSettings.of(registry));
  }

  @Test
  void distinctRowsAreSummedOverTheExecutors() throws IOException {
    assertSameAsLocal(AGE, "1,age --partitions 5");
    String plan = spark.run(command("explain", "1,age --partitions 5")).output();
    assertTrue(plan.contains("30,000 rows in 5 partitions"), plan);
    assertTrue(plan.contains("depend on the rows: eta, spread"), plan);
  }

  @Test
  void aTableThatCollapsesIsFittedOnTheDriver() throws IOException {
    assertSameAsLocal(DOSE, "1,dose");
    String plan = spark.run(command("explain", "1,dose")).output();
    assertTrue(plan.contains("30,000 rows in 24 groups"), plan);
  }

  @Test
  void aFitThatLosesAnExecutorGivesTheSameDraws() throws Exception {
    String sample =
        command("sample", "1,age")
            + " --partitions 2 --chains 1 --warmup 20 --draws 20 --max-depth 2 --output ";
    assertEquals(0, spark.run(sample + "whole").status());
    spark.send(sample + "broken");
    Path manifest = folder.resolve("broken/run.json");
    while (!Files.exists(manifest)) {
      Thread.sleep(5);
    }
    List<ProcessHandle> executors = spark.executors();
    assertEquals(2, executors.size());
    executors.getFirst().destroyForcibly();
    executors.getFirst().onExit().join();
    assertTrue(Files.readString(manifest).contains("\"running\""));
    Submitted.Answer answer = spark.next();
    assertEquals(0, answer.status(), answer.messages());
    assertEquals(21, draws("whole").size());
    assertEquals(draws("whole"), draws("broken"));
  }

  private static List<String> draws(String run) throws IOException {
    return Files.readAllLines(folder.resolve(run).resolve("chain-1.csv")).stream()
        .filter(line -> !line.startsWith("#"))
        .toList();
  }

  @Test
  void wrongInputIsRefusedByName() throws IOException {
    Files.writeString(
        folder.resolve("centred.stan"), INPUTS + "transformed data {\n real m = mean(X); }");
    Map<String, String> refusals =
        Map.of(
            command("explain", "1,gaps"),
            "'gaps': 7 of 30000 values are missing",
            command("explain", "town"),
            "'town': expected numbers, found string",
            command("explain", "height"),
            "needs one column named 'height'",
            command("explain", "age --set N=5"),
            "has 30000 rows",
            command("explain", "age").replace("rows.parquet", "none.parquet"),
            "none.parquet",
            command("explain", "age").replace("model.stan", "centred.stan"),
            "centred.stan:6:",
            "explain model.stan",
            "--rows must name");
    for (Map.Entry<String, String> refusal : refusals.entrySet()) {
      Submitted.Answer answer = spark.run(refusal.getKey());
      assertEquals(2, answer.status(), answer.messages());
      assertTrue(answer.messages().contains(refusal.getValue()), answer.messages());
    }
  }
}
