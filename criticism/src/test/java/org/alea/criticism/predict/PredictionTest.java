package org.alea.criticism.predict;

import static org.alea.host.Bench.assertFails;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.host.Fits;
import org.alea.host.run.FitRequest;
import org.alea.host.run.RunFolder;
import org.alea.host.summary.FitDraws;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PredictionTest {
  private Fits work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Fits(folder);
  }

  /** Predicts from the fit for a table, and gives the folder of the results. */
  private Path predict(String table) {
    List<Path> data = List.of(work.write("new.csv", table));
    work.run(
        new FitRequest(
            new PredictMethod(),
            PredictMethod.request(work.output(), null, data, List.of(), work.bench),
            Options.none(),
            work.path("new"),
            RunFolder.Mode.OVERWRITE,
            work.output(),
            ""));
    return work.path("new");
  }

  @Test
  void predictionsUseTheFitsDrawsAndItsLabels() {
    String program =
        """
        data { int N; int J; array[N] int<lower=1, upper=J> site; vector[N] y; }
        parameters { vector[J] a; }
        model { y ~ normal(a[site], 1); }
        generated quantities { vector[N] twice = 2 * a[site]; }
        """;
    work.fit("sample", program, "", work.write("old.csv", "site,y\nA,1\nB,50\n"));
    assertArrayEquals(
        Arrays.stream(FitDraws.read(work.output()).column("a.2")).map(a -> 2 * a).toArray(),
        FitDraws.read(predict("site\nB\n")).column("twice.1"));
    assertFails(InputException.class, () -> predict("site\nC\n"), "'C' is not among the labels");
  }
}
