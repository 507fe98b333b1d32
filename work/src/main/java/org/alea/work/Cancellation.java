package org.alea.work;

import java.util.concurrent.CancellationException;

/** A request to stop, made by one thread and noticed by the others. */
public final class Cancellation {
  private volatile boolean requested;

  /** One that has not been requested. */
  public Cancellation() {}

  /** Asks the work to stop at its next gradient or iteration. */
  public void request() {
    requested = true;
  }

  /** Throws {@link CancellationException} if the work should stop. */
  public void check() {
    if (requested) {
      throw new CancellationException("interrupted");
    }
  }
}
