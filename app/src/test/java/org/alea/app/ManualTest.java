package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What the manual shows of the commands, pipelines and embedding runs as it is printed. */
@Timeout(300)
class ManualTest {
  private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  private static final Pattern COMMAND = Pattern.compile("(?m)^    \\./alea ((?:.*\\\\\n)*.*)");
  private static final Pattern EMBEDDING = Pattern.compile("```java\n([^`]*Host\\.open[^`]*)```");

  @TempDir private Path folder;

  @BeforeEach
  void copyTheExamples() throws IOException {
    for (String example : List.of("examples/counts", "examples/pipelines", "examples/orchards")) {
      new Workspace(folder).copy(ROOT.resolve(example), example);
    }
  }

  @Test
  void theReferencePagesCommandsSucceed() throws IOException {
    try (Served served = new Served(folder)) {
      for (String page :
          List.of(
              "tutorial.md",
              "commands.md",
              "data.md",
              "variational.md",
              "pipelines.md",
              "stan.md")) {
        Matcher shown = COMMAND.matcher(Files.readString(ROOT.resolve("docs").resolve(page)));
        assertTrue(shown.find(), page);
        do {
          served.run(shown.group(1).replace("\\\n", " ")).succeeded();
        } while (shown.find());
      }
    }
  }

  @Test
  void everyCommandIsInTheReference() throws IOException {
    String reference = Files.readString(ROOT.resolve("docs/commands.md"));
    for (Command command : Commands.all()) {
      assertTrue(reference.contains("| [`" + command.name()), command.name());
    }
  }

  @Test
  void theEmbeddingProgramFindsTheExactPosteriorMean() throws Exception {
    Matcher shown = EMBEDDING.matcher(Files.readString(ROOT.resolve("README.md")));
    assertTrue(shown.find());
    assertTrue(Files.readString(ROOT.resolve("docs/embedding.md")).contains(shown.group(1)));
    Files.writeString(folder.resolve("Counts.java"), shown.group(1));
    PluginRun run = PluginRun.ofProcess(Workspace.java("Counts.java").directory(folder.toFile()));
    String[] printed = run.succeeded().out().split(" draws, mean ");
    assertEquals("4000", printed[0]);
    // Gamma(25 + sum(y), 1 + N), whose sd is 0.112.
    assertEquals(50_136 / 2001.0, Double.parseDouble(printed[1]), 0.015);
  }
}
