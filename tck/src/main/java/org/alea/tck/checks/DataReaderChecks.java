package org.alea.tck.checks;

import static org.alea.tck.checks.Check.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.alea.api.Data;
import org.alea.api.DataReader;
import org.alea.api.InputException;
import org.alea.api.Options;

/** The contract of a {@link DataReader}. */
public record DataReaderChecks(DataReader reader, Options options) {
  private static final int CUTS = 40;

  /** A good file, and what it holds. */
  public record Sample(Path file, Data expected) {}

  /** Every clause; those about a good file apply only if there is one. */
  public List<Check> all(Optional<Sample> sample) {
    return List.of(
        new Check("declares its extensions", this::extensions),
        new Check("reads a good file", () -> reads(given(sample))),
        new Check("survives a file cut short", () -> cuts(given(sample))),
        new Check("survives a file of noise", this::noise));
  }

  private static Sample given(Optional<Sample> sample) {
    return sample.orElseThrow(() -> new Check.NotApplicable("it needs a sample file"));
  }

  private void extensions() {
    List<String> extensions = reader.extensions();
    require(
        !extensions.isEmpty() && extensions.stream().allMatch(e -> e.matches("[a-z0-9]+")),
        "expected lower-case extensions without a dot, found " + extensions);
  }

  private void reads(Sample sample) throws IOException {
    Data data = reader.read(sample.file(), options);
    require(
        data.names().equals(sample.expected().names()),
        "expected " + sample.expected().names() + ", found " + data.names());
    try {
      data.merge(sample.expected());
    } catch (InputException differs) {
      throw new AssertionError(differs.getMessage(), differs);
    }
  }

  private void cuts(Sample sample) throws IOException {
    byte[] bytes = Files.readAllBytes(sample.file());
    for (int length = 0; length < bytes.length; length += Math.ceilDiv(bytes.length, CUTS)) {
      survives(Arrays.copyOf(bytes, length));
    }
  }

  private void noise() throws IOException {
    for (int seed = 0; seed < 20; seed++) {
      byte[] bytes = new byte[10 * seed];
      new SplittableRandom(seed).nextBytes(bytes);
      survives(bytes);
    }
  }

  /** Damaged bytes may happen to be valid; otherwise the error must be one for the user. */
  private void survives(byte[] bytes) throws IOException {
    Path file = Files.createTempFile("damaged", "." + reader.extensions().getFirst());
    try {
      Files.write(file, bytes);
      readOrRefuse(file);
    } finally {
      Files.delete(file);
    }
  }

  private void readOrRefuse(Path file) {
    try {
      reader.read(file, options);
    } catch (InputException refusal) {
      String message = String.valueOf(refusal.getMessage());
      require(message.contains(file.getFileName().toString()), "no file is named in: " + message);
    } catch (IOException unreadable) {
      // The host adds the file's name to this one.
    } catch (RuntimeException bug) {
      throw new AssertionError("expected an InputException, found " + bug, bug);
    }
  }
}
