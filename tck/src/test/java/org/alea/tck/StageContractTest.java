package org.alea.tck;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Stage;
import org.alea.tck.checks.StageChecks;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sound stage inherits the contract and passes; each fault is caught. */
class StageContractTest extends StageContract {
  @Override
  protected Stage plugin() {
    return new Total("none");
  }

  @Override
  protected Data data() {
    return Data.of("test", Map.of("x", DataValue.of(new double[] {4, 1, 2})));
  }

  @Override
  protected Data expected() {
    return Data.of("test", Map.of("total", DataValue.of(7)));
  }

  @ParameterizedTest
  @CsvSource({
    "wrong, expected result",
    "manifest, host's files",
    "sorts, data unchanged",
    "unseeded, repeats",
    "threads, repeats",
    "swallows, cancellation"
  })
  void aBrokenStageFails(String fault, String clause) {
    var checks = new StageChecks(new Total(fault), data(), inputs(), registry(), options());
    Outcomes.assertFails(clause, checks.all(Optional.of(expected())));
  }

  /** Its name is its fault. */
  private record Total(String name) implements Stage {
    @Override
    public Data run(Context context) throws IOException {
      double[] x = context.data().require("x").reals();
      if (name.equals("sorts")) {
        Arrays.sort(x);
      }
      try {
        context.progress(0, 1);
      } catch (CancellationException e) {
        if (!name.equals("swallows")) {
          throw e;
        }
      }
      Files.writeString(
          context.folder().resolve(name.equals("manifest") ? "run.json" : "notes.txt"),
          "threads: " + (name.equals("threads") ? context.threads() : "any"));
      double noise =
          name.equals("unseeded") ? Math.random() : context.streams().stream(0, "x").nextDouble();
      double total = Arrays.stream(x).skip(name.equals("wrong") ? 1 : 0).sum();
      return Data.of(name, Map.of("total", DataValue.of(total), "noise", DataValue.of(noise)));
    }
  }
}
