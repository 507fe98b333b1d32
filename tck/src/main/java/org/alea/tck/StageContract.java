package org.alea.tck;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.Data;
import org.alea.api.Stage;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.StageChecks;

/** The right result, from its inputs and its seed alone, and a stop when it is cancelled. */
public abstract class StageContract extends PluginContract<Stage> {
  /** For subclasses. */
  protected StageContract() {}

  /** Data that the stage accepts. */
  protected abstract Data data();

  /** Values that its result must have for that data; it may have others too. */
  protected abstract Data expected();

  /** The files and folders that it reads, by name; by default none. */
  protected Map<String, Path> inputs() {
    return Map.of();
  }

  @Override
  final List<Check> checks() {
    return new StageChecks(plugin(), data(), inputs(), registry(), options())
        .all(Optional.of(expected()));
  }
}
