package org.alea.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceLoader;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.DataReader;
import org.alea.api.Evaluator;
import org.alea.api.Language;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.Source;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** One gradient of a Stan model. With {@code -prof gc} it shows what a gradient allocates. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up before anything else.
public class GradientBenchmark {
  /** A folder with model.stan and data.json. */
  @Param("examples/counts")
  public String folder;

  @Param("AUTO")
  public CompileSettings.Simd simd;

  private Evaluator evaluator;
  private double[] position;
  private double[] gradient;

  @Setup
  public void load() throws IOException {
    Registry registry = Registry.of(ServiceLoader.load(Plugin.class));
    Path file = Path.of(folder, "model.stan");
    Data data =
        registry
            .require(DataReader.class, "json")
            .read(Path.of(folder, "data.json"), Options.none());
    Model model =
        registry
            .require(Language.class, "stan")
            .check(Source.of(file.toString(), Files.readString(file)), registry)
            .load(data, CompileSettings.of(registry).withSimd(simd));
    evaluator = model.open(true);
    position = new SplittableRandom(1).doubles(model.dimension(), -0.5, 0.5).toArray();
    gradient = new double[position.length];
    if (!Double.isFinite(gradient())) {
      throw new IllegalStateException("the point is rejected: " + evaluator.rejection(position));
    }
  }

  @Benchmark
  public double gradient() {
    return evaluator.logDensityGradient(position, gradient);
  }

  @TearDown
  public void close() {
    evaluator.close();
  }
}
