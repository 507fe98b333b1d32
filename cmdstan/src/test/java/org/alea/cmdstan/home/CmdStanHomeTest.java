package org.alea.cmdstan.home;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.api.InputException;
import org.alea.formats.Json;
import org.alea.host.Fits;
import org.alea.host.run.Session;
import org.alea.work.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tools of a CmdStan folder, given the command lines that the clients send. */
class CmdStanHomeTest {
  @TempDir private Path folder;

  private String tool(String name, String line) {
    try (Session session = new Fits(folder).bench.session()) {
      return CmdStanHome.run(
          name,
          List.of(line.replace("@", folder.toString()).split("\\|")),
          List.of("alea"),
          session);
    }
  }

  @Test
  void stancDescribesAProgramWithItsIncludes() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("parts")).resolve("a.stan"),
        "array[2] matrix[2, 2] m;");
    Files.writeString(
        folder.resolve("m.stan"),
        "data { int n; tuple(int, vector[n]) t; } parameters {\n"
            + "#include a.stan\n"
            + "} model { n ~ poisson(exp(1)); }");
    Document info =
        Document.of(
            "", Json.readObject("", tool("stanc", "@/m.stan|--info|--include-paths='@/parts'")));
    assertEquals(3, info.get("parameters").get("m").get("dimensions").number());
    assertEquals(
        "int", info.get("inputs").get("t").get("type").items().getFirst().get("type").text());
    assertEquals(List.of("exp"), info.get("functions").texts());
    assertEquals(List.of("poisson_lupmf"), info.get("distributions").texts());
    assertEquals(List.of(folder + "/parts/a.stan"), info.get("included_files").texts());
    tool(
        "stanc",
        "--o=@/m.hpp|--standalone-functions|--name='m_model'|--O1|--include-paths|@/parts|@/m.stan");
    assertTrue(Files.readString(folder.resolve("m.hpp")).startsWith("#error"));
    assertThrows(InputException.class, () -> tool("stanc", "@/m.stan"));
  }

  @Test
  void stansummaryWritesItsTable() throws IOException {
    Files.write(
        folder.resolve("a.csv"),
        Stream.concat(
                Stream.of("lp__,m.1.2"), IntStream.rangeClosed(0, 100).mapToObj(i -> "0," + i))
            .toList());
    tool("stansummary", "--percentiles= 10,50|--sig_figs=4|--csv_filename=@/s.csv|@/a.csv");
    List<String> lines = Files.readAllLines(folder.resolve("s.csv"));
    assertEquals(
        "name,Mean,MCSE,StdDev,MAD,10%,50%,ESS_bulk,ESS_tail,ESS_bulk/s,R_hat", lines.getFirst());
    assertTrue(
        lines.getLast().matches("\"m\\[1,2]\",50.0,[\\d.]+,29.30,37.0[67],10.0,50.0,.*"),
        lines.getLast());
    assertTrue(
        tool("diagnose", "@/a.csv").matches("(?s)R-hat.*iter_warmup.*Processing complete.\n"));
  }

  @Test
  void makeHandsItsFlagsToStanc() throws Exception {
    Path home = folder.resolve("home");
    CmdStanHome.write(home, List.of("/bin/echo"));
    Files.writeString(folder.resolve("it's.stan"), "");
    assertEquals(
        "--tool=stanc -- --name=m --threads --executable=@/it's @/it's.stan\n"
            .replace("@", folder.toString()),
        make(home, folder + "/it's", "STAN_THREADS=true", "STANCFLAGS += --name='m'"));
    assertEquals("STANCFLAGS =\n", make(home, "print-STANCFLAGS"));
    assertTrue(make(home, "print-CXXFLAGS").contains("needs C++"));
  }

  private static String make(Path home, String... words) throws Exception {
    List<String> command = Stream.concat(Stream.of("make", "-s"), Stream.of(words)).toList();
    Process make =
        new ProcessBuilder(command).directory(home.toFile()).redirectErrorStream(true).start();
    return new String(make.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  @Test
  void anotherMakefileIsLeftAlone() throws IOException {
    Files.writeString(folder.resolve("makefile"), "all:");
    assertThrows(InputException.class, () -> CmdStanHome.write(folder, List.of("alea")));
    assertEquals("all:", Files.readString(folder.resolve("makefile")));
  }
}
