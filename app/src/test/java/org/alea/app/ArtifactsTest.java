package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.alea.host.plugins.Versions;
import org.junit.jupiter.api.Test;

/** What Maven users depend on lists everything that the build makes. */
class ArtifactsTest {
  private static final Path ROOT = Path.of("..");

  private static List<String> values(String pom, String element) throws IOException {
    String outsideProfiles = Files.readString(ROOT.resolve(pom)).split("<profiles>", 2)[0];
    return Pattern.compile("<" + element + ">([^<]*)<")
        .matcher(outsideProfiles)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static List<String> libraries() throws IOException {
    return values("pom.xml", "module").stream()
        .filter(
            module -> !List.of("app", "spark").contains(module) && !module.startsWith("examples/"))
        .toList();
  }

  @Test
  void theBomHasEveryLibraryAtTheProductsVersion() throws IOException {
    assertEquals(Versions.product(), values("bom/pom.xml", "version").getFirst());
    for (String module : libraries()) {
      assertTrue(values("bom/pom.xml", "artifactId").contains(module), module);
    }
  }

  @Test
  void anEmbeddingProgramGetsEveryPluginThatTheCommandLineHas() throws IOException {
    for (String module : libraries()) {
      Path declaration = ROOT.resolve(module).resolve("src/main/java/module-info.java");
      if (Files.exists(declaration) && Files.readString(declaration).contains("Plugin with")) {
        assertTrue(
            module.equals("host")
                || values("host/pom.xml", "artifactId").contains(module)
                || values("built-ins/pom.xml", "artifactId").contains(module),
            module);
      }
    }
  }
}
