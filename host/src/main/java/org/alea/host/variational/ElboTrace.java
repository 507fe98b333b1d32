package org.alea.host.variational;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.alea.api.VariationalSetup;
import org.alea.formats.CsvText;
import org.alea.work.Failure;

/** The ELBO as a fit goes on, for {@code elbo.csv}. */
final class ElboTrace implements VariationalSetup.Trace {
  private final StringBuilder text = new StringBuilder("iteration,elbo\n");

  @Override
  public void record(long iteration, double elbo) {
    CsvText.appendNumber(text.append(iteration).append(','), elbo);
    text.append('\n');
  }

  void write(Path file) {
    try {
      Files.writeString(file, text);
    } catch (IOException e) {
      throw Failure.unwritable(file, e);
    }
  }
}
