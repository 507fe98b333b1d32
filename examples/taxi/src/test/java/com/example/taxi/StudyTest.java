package com.example.taxi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.alea.app.Main;
import org.alea.host.run.ResultFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The study's programs, on small simulated data whose structure is known. */
@Timeout(300)
class StudyTest {
  @TempDir private Path folder;

  /** The plugins are on the class path, so their folder is left empty. */
  @BeforeEach
  void copyTheStudy() throws IOException {
    Files.createDirectories(folder.resolve("target/plugins"));
    try (Stream<Path> files = Files.list(Path.of("").toAbsolutePath())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
  }

  private void run(String pipeline, String settings) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(Main.class.getName(), "run", pipeline, "--output", "study"));
    Stream.of(settings.split(" ")).forEach(setting -> command.addAll(List.of("--set", setting)));
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), printed);
  }

  private double figure(String stage, String name) {
    return ResultFile.read(folder.resolve("study").resolve(stage).resolve(ResultFile.NAME))
        .require(name)
        .reals()[0];
  }

  @Test
  void theClustersAreTheRoutesAndSupervisionPredictsDurationsBetter() throws Exception {
    run("pipeline.yaml", "simulate=3000 sample=1500 components=15 iterations=300 steps=500");
    assertTrue(figure("clusters", "adjusted_rand") >= 0.8);
    assertTrue(figure("durations", "gain") > 2 * figure("durations", "gain_se"));
    assertTrue(Files.readString(folder.resolve("study/page/index.html")).contains("simulated"));
  }

  @Test
  void aMatrixOfElevenDimensionsKeepsEleven() throws Exception {
    run("planted.yaml", "rows=500 columns=40 components=25");
    assertEquals(11, figure("subspace", "kept"));
  }
}
