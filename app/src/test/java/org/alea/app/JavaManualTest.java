package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The programs of docs/java.md run as they are printed. */
@Timeout(300)
class JavaManualTest {
  @TempDir private Path folder;

  private static List<String> blocks(String language) throws IOException {
    return Pattern.compile("```" + language + "\n([^`]*)```")
        .matcher(Files.readString(Path.of("../docs/java.md")))
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "2, 1"})
  void aProgramPrintsWhatIsShown(int program, int output) throws Exception {
    Files.writeString(folder.resolve("Shown.java"), blocks("java").get(program));
    PluginRun run = PluginRun.ofProcess(Workspace.java("Shown.java").directory(folder.toFile()));
    assertEquals(blocks("text").get(output), run.succeeded().out());
  }

  @Test
  void theModelRunsFromAPluginFolder() throws IOException {
    Workspace workspace = new Workspace(folder);
    Path plugins = Files.createDirectory(folder.resolve("plugins"));
    OutsideJar.compile(folder, "package outside;\n" + blocks("java").get(1))
        .entry(OutsideJar.SERVICES, "outside.Groups")
        .header("Import-Package", "org.alea.api,org.alea.dsl")
        .write(plugins.resolve("groups.jar"));
    Path data =
        workspace.write(
            "data.json",
            """
            {"J": 2, "group": [1, 1, 1, 1, 2, 2, 2, 2], "y": [0.9, 1.1, 0.8, 1.2, 3, 2.8, 3.1, 3.1]}
            """);
    Object[] model = {"sample", "java:groups", "--plugins", plugins, "--data", data};
    PluginRun.of(Workspace.join(model, "--output", workspace.fit(), "--seed", 1, "--chains", 1))
        .succeeded();
    // The groups lie far apart beside their noise, so each keeps its own mean.
    assertEquals(1, workspace.mean("alpha"), 0.08);
    assertTrue(Files.readString(workspace.fit().resolve("chain-1.csv")).contains(",y_rep.8\n"));
  }
}
