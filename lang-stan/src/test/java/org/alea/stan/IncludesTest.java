package org.alea.stan;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.alea.api.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncludesTest {
  @TempDir private Path folder;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private Source including(String directive, Path... paths) {
    String text = "transformed data {\n" + directive + "\n}";
    return new Source(folder.resolve("model.stan").toString(), text, List.of(paths));
  }

  @Test
  void aNameMayBeBareQuotedOrRooted() throws IOException {
    write("parts/a.stan", "print(1); // no newline ends this file");
    for (String name :
        List.of("parts/a.stan", "\"parts/a.stan\"", "<parts/a.stan>", "/parts/a.stan // why")) {
      assertEquals(List.of("1"), Stan.printed(including("  #include " + name)), name);
    }
  }

  @Test
  void theIncludePathComesBeforeTheProgramsFolder() throws IOException {
    write("a.stan", "print(\"beside\");");
    write("my library/a.stan", "print(\"path\");");
    assertEquals(
        List.of("path"), Stan.printed(including("#include a.stan", folder.resolve("my library"))));
  }

  @Test
  void anIncludedFileIncludesFromItsOwnFolderAndFromThePrograms() throws IOException {
    write("parts/a.stan", "#include b.stan\n#include parts/b.stan");
    write("parts/b.stan", "print(2);");
    Source source = including("#include parts/a.stan");
    assertEquals(List.of("2", "2"), Stan.printed(source));
    assertEquals(
        List.of(folder.resolve("parts/a.stan"), folder.resolve("parts/b.stan")),
        Stan.check(source).includes());
  }

  @Test
  void aFaultNamesTheIncludedFileAndItsOwnLine() throws IOException {
    write("wrong.stan", "\n\n\nreal x = y;");
    write("fails.stan", "\n\n\nreject(\"no\");");
    Stan.assertRefused("wrong.stan:4:10", () -> Stan.check(including("#include wrong.stan")));
    Stan.assertRefused("fails.stan, line 4", () -> Stan.printed(including("#include fails.stan")));
  }

  @Test
  void aCycleAndAMissingFileAreRefused() throws IOException {
    write("a.stan", "#include b.stan");
    write("b.stan", "#include a.stan");
    Stan.assertRefused("includes itself", () -> Stan.check(including("#include a.stan")));
    Stan.assertRefused("--include-path", () -> Stan.check(including("#include c.stan")));
  }
}
