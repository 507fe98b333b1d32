package org.alea.stan;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.alea.ad.passes.Passes;
import org.alea.api.Data;
import org.alea.api.Explanation;
import org.alea.api.Program;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What each pass makes of a small model. {@code -Dalea.record=true} writes the files anew. */
class PassesTest {
  private static final Path FOLDER = Path.of("src/test/resources/passes");

  static Stream<String> passes() {
    return Stream.concat(Stream.of("factors", "classify", "expand"), Passes.names().stream());
  }

  /** A pass that leaves the form as it was has no file of its own. */
  @ParameterizedTest
  @MethodSource("passes")
  void theFormAfterAPassIsTheRecordedOne(String pass) throws IOException {
    Program program = Stan.check(Files.readString(FOLDER.resolve("model.stan")));
    Explanation explanation =
        program.load(Data.empty(), Stan.settings()).capability(Explanation.class).orElseThrow();
    List<String> all = passes().toList();
    String found = explanation.intermediateForm(pass);
    String before = explanation.intermediateForm(all.get(Math.max(0, all.indexOf(pass) - 1)));
    Path file = FOLDER.resolve(pass + ".txt");
    if (Boolean.getBoolean("alea.record") && (pass.equals("factors") || !found.equals(before))) {
      Files.writeString(file, found);
    }
    assertEquals(Files.exists(file) ? Files.readString(file) : before, found);
  }
}
