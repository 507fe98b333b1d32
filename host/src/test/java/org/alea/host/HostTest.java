package org.alea.host;

import static org.alea.host.Bench.assertFails;
import static org.alea.host.Bench.options;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.api.Sampler;
import org.alea.formats.JsonDataReader;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostTest {
  private final Bell bell = new Bell();
  private final Host host = Host.open();

  @BeforeEach
  void install() {
    host.install(bell);
    host.install(new Walk());
  }

  @AfterEach
  void close() {
    host.close();
  }

  @Test
  void fitsDataInMemoryByTheAlgorithmsName() {
    Data data = Data.of("memory", Map.of("centre", DataValue.of(5.0)));
    Fit fit = host.load("java:bell", data).fit("walk", options("seed=1 draws=5000"));
    assertEquals(20_000, fit.draws("x").length);
    assertEquals(5, fit.mean("x"), 0.1);
    assertTrue(fit.reliable(), fit.warnings()::toString);
    assertTrue(host.plugins(Sampler.class).contains("walk"));
  }

  @Test
  void aModelStaysWarmUntilItsDataChanges(@TempDir Path folder) throws IOException {
    Path data = Files.writeString(folder.resolve("data.json"), "{\"centre\": 1}");
    LoadedModel model = host.load("java:bell", data);
    double[] first = model.fit("walk", options("seed=1")).draws("x");
    int loads = bell.loads.get();
    assertArrayEquals(first, model.fit("walk", options("seed=1")).draws("x"));
    assertEquals(loads, bell.loads.get());
    Files.writeString(data, "{\"centre\": 9}");
    assertEquals(9, model.fit("walk", options("seed=1")).mean("x"), 0.2);
  }

  @Test
  void wrongNamesGetSuggestions() {
    LoadedModel model = host.load("java:bell");
    assertFails(InputException.class, () -> model.fit("wlak", options("")), "mean 'walk'");
    assertFails(InputException.class, () -> model.fit("walk", options("strde=1")), "'stride'");
    assertFails(InputException.class, () -> host.load("java:ball"), "'ball'", "bell");
  }

  @Test
  void aNameThatIsTakenIsReportedAndTheFirstPluginStays() {
    List<String> problems = host.install(new JsonDataReader());
    assertEquals(1, problems.size());
    assertTrue(problems.getFirst().contains("'json' was left out"), problems::toString);
  }

  @Test
  void interruptingTheCallerStopsTheFit() {
    LoadedModel model = host.load("java:bell");
    Thread caller = Thread.currentThread();
    bell.observer =
        _ -> {
          bell.observer = _ -> {};
          caller.interrupt();
        };
    try {
      assertThrows(
          CancellationException.class, () -> model.fit("walk", options("chains=1 warmup=2e9")));
    } finally {
      assertTrue(Thread.interrupted());
    }
  }
}
