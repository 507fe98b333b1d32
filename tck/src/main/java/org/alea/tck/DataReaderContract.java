package org.alea.tck;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.alea.api.Data;
import org.alea.api.DataReader;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.DataReaderChecks;

/** The right values from a good file, and an error that names the file from a damaged one. */
public abstract class DataReaderContract extends PluginContract<DataReader> {
  /** For subclasses. */
  protected DataReaderContract() {}

  /** A small file in the reader's format. */
  protected abstract Path sample();

  /** What {@link #sample()} holds. */
  protected abstract Data expected();

  @Override
  final List<Check> checks() {
    return new DataReaderChecks(plugin(), options())
        .all(Optional.of(new DataReaderChecks.Sample(sample(), expected())));
  }
}
