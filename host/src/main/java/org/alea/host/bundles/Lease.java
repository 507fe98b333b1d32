package org.alea.host.bundles;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.alea.host.plugins.InstalledPlugin;

/** The third-party plugins of one moment, which keep working until this is closed. */
public final class Lease implements AutoCloseable {
  private final Generation generation;
  private final List<String> problems;
  private final AtomicBoolean closed = new AtomicBoolean();

  Lease(Generation generation, List<String> problems) {
    generation.retain();
    this.generation = generation;
    this.problems = problems;
  }

  /** The plugins: the very same list for as long as no JAR changes. */
  public List<InstalledPlugin> plugins() {
    return generation.plugins();
  }

  /** What was left out, each with its file and cause. */
  public List<String> problems() {
    return problems;
  }

  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      generation.release();
    }
  }
}
