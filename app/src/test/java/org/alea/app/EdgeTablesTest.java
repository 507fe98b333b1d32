package org.alea.app;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.toml.TomlMapper;

/** Runs every entry of the tables in {@code src/test/resources/edges}, which {@link Edge} reads. */
class EdgeTablesTest {
  @TempDir Path folder;

  @TestFactory
  List<DynamicNode> everyEdgeHolds() throws IOException {
    try (Stream<Path> tables = Files.list(Path.of("src/test/resources/edges"))) {
      return tables.sorted().map(this::table).toList();
    }
  }

  private DynamicNode table(Path file) {
    JsonNode edges = new TomlMapper().readTree(file).get("edge");
    return dynamicContainer(file.getFileName().toString(), edges.valueStream().map(this::test));
  }

  private DynamicNode test(JsonNode edge) {
    return dynamicTest(
        edge.get("name").asString(),
        () -> new Edge(edge, Files.createTempDirectory(folder, "edge")).check());
  }
}
