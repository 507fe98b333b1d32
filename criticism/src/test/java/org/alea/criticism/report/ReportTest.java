package org.alea.criticism.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.alea.api.Options;
import org.alea.host.Fits;
import org.alea.host.run.Session;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The report as headless Chromium draws it. Skipped where there is none; CI installs it. */
@Timeout(120)
class ReportTest {
  private static final String PROGRAM =
      """
      data { int N; int J; array[N] int<lower=1, upper=J> site; vector[N] y; }
      parameters { vector[J] a; real<lower=0> tau; }
      model { tau ~ normal(0, 1); a ~ normal(0, tau); y ~ normal(a[site], 5); }
      generated quantities { array[N] real y_rep = normal_rng(a[site], 5); }
      """;
  private static final String ATTACK = "</script><script>document.title='ran'</script><img src=x>";

  private Fits work;
  private Path table;

  @BeforeEach
  void open(@TempDir Path folder) {
    assumeTrue(
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(directory -> Files.isExecutable(Path.of(directory, "chromium"))));
    work = new Fits(folder);
    table = work.write("table.csv", "site,y\n" + ATTACK + ",1\n" + "b,2\nc,-1\n".repeat(20));
  }

  /** The page once its script has run, without the scripts. */
  private String drawn() throws IOException, InterruptedException {
    try (Session session = work.bench.session()) {
      Report.write(work.output(), Options.none(), session);
    }
    Path report = work.output().resolve("report.html");
    assertFalse(Pattern.compile("(src|href)=\"?http").matcher(Files.readString(report)).find());
    ProcessBuilder browser =
        new ProcessBuilder(
            "chromium",
            "--headless",
            "--no-sandbox",
            "--disable-gpu",
            "--disable-background-networking",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--user-data-dir=" + work.path("profile"),
            "--dump-dom",
            report.toUri().toString());
    Process process = browser.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String page = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    process.waitFor();
    assertTrue(page.contains("data-drawn=\"true\""));
    return page.replaceAll("(?s)<script.*?</script>", "");
  }

  private static long canvases(String page) {
    return Pattern.compile("<canvas").matcher(page).results().count();
  }

  @Test
  void theVerdictComesFirstAndLabelsStayText() throws Exception {
    work.fit("sample", PROGRAM, "", table);
    String page = drawn();
    int at = 0;
    for (String heading :
        List.of(
            "Verdict",
            "needs attention",
            "Summary",
            "predictive",
            "Mean of y by site",
            "LOO-PIT",
            "table.csv, row",
            "Prior and",
            "Sensitivity",
            "Traces",
            "Rank plots",
            "Densities",
            "Pairs")) {
      at = page.indexOf(heading, at);
      assertTrue(at > 0, heading);
    }
    assertTrue(canvases(page) >= 15);
    assertTrue(page.contains("&lt;img src=x&gt;") && page.contains("What the compiler did"));
    assertFalse(page.contains("<img") || page.contains("<title>ran"));
  }

  @Test
  void aVariationalFitShowsItsElboAndNoTraces() throws Exception {
    work.fit("variational", PROGRAM, "", table);
    String page = drawn();
    assertTrue(page.contains("ELBO") && canvases(page) >= 5);
    assertEquals(-1, page.indexOf("Rank plots"));
  }

  @Test
  void tenThousandParametersMakeASmallPage() throws Exception {
    String program = "parameters { vector[10000] x; } model { x ~ std_normal(); }";
    work.fit("sample", program, "chains=2 warmup=30 draws=20");
    assertTrue(canvases(drawn()) < 50);
    assertTrue(Files.size(work.output().resolve("report.html")) < 3_000_000);
  }
}
