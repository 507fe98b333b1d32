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
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^    \\./alea ((?:.*\\\\\n)*.*)(\n\n```text\n(?s:.*?)```)?");
  private static final Pattern EMBEDDING = Pattern.compile("```java\n([^`]*Host\\.open[^`]*)```");

  @TempDir private Path folder;

  @BeforeEach
  void copyTheExamples() throws IOException {
    for (String example :
        List.of(
            "examples/counts", "examples/pipelines", "examples/orchards", "examples/integers")) {
      new Workspace(folder).copy(ROOT.resolve(example), example);
    }
  }

  /** Figures differ from one processor to another. With -Dalea.record=true it writes them anew. */
  @Test
  void theCommandsSucceedAndPrintWhatIsShown() throws IOException {
    try (Served served = new Served(folder)) {
      for (String name :
          List.of(
              "tutorial",
              "commands",
              "criticism",
              "data",
              "variational",
              "pipelines",
              "stan",
              "integers")) {
        Path page = ROOT.resolve("docs").resolve(name + ".md");
        Matcher shown = COMMAND.matcher(Files.readString(page));
        StringBuilder real = new StringBuilder();
        assertTrue(shown.find(), name);
        do {
          String printed = served.run(shown.group(1).replace("\\\n", " ")).succeeded().out();
          String whole =
              shown.group(2) == null
                  ? shown.group()
                  : "    ./alea " + shown.group(1) + "\n\n```text\n" + printed + "```";
          shown.appendReplacement(real, Matcher.quoteReplacement(whole));
        } while (shown.find());
        shown.appendTail(real);
        if (Boolean.getBoolean("alea.record")) {
          Files.writeString(page, real);
        }
        assertEquals(withoutFigures(real.toString()), withoutFigures(Files.readString(page)));
      }
    }
  }

  private static String withoutFigures(String text) {
    return text.replaceAll(" +-?\\d[\\d.e-]*", " #").replaceAll(" +", " ");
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
