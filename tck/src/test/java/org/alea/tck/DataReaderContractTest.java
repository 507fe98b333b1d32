package org.alea.tck;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.Data;
import org.alea.api.DataReader;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.tck.checks.DataReaderChecks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sound reader inherits the contract and passes; each fault is caught. */
class DataReaderContractTest extends DataReaderContract {
  private Path sample;

  @BeforeEach
  void writeSample(@TempDir Path folder) throws IOException {
    sample = Files.writeString(folder.resolve("sample.txt"), "1.5 -2");
  }

  @Override
  protected DataReader plugin() {
    return new Words("none");
  }

  @Override
  protected Path sample() {
    return sample;
  }

  @Override
  protected Data expected() {
    return Data.of("expected", Map.of("y", DataValue.of(new double[] {1.5, -2})));
  }

  @ParameterizedTest
  @CsvSource({"unsigned, good file", "crashes, cut short", "nameless, noise"})
  void aBrokenReaderFails(String fault, String clause) {
    var given = Optional.of(new DataReaderChecks.Sample(sample, expected()));
    Outcomes.assertFails(clause, new DataReaderChecks(new Words(fault), options()).all(given));
  }

  /** Its name is its fault. */
  private record Words(String name) implements DataReader {
    @Override
    public List<String> extensions() {
      return List.of("txt");
    }

    @Override
    public Data read(Path file, Options options) throws IOException {
      String[] words = Files.readString(file).split(name.equals("unsigned") ? " -?" : " ");
      try {
        double[] y = Arrays.stream(words).mapToDouble(Double::parseDouble).toArray();
        return Data.of(file.toString(), Map.of("y", DataValue.of(y)));
      } catch (NumberFormatException e) {
        if (name.equals("crashes")) {
          throw e;
        }
        throw new InputException(name.equals("nameless") ? "bad" : file + ": not numbers", e);
      }
    }
  }
}
