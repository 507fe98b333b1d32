package org.alea.host.counting;

import java.util.concurrent.atomic.AtomicLong;
import org.alea.work.Cancellation;

/** Counts evaluations, and stops them once a run is cancelled. Thread-safe. */
public final class Meter {
  private final Cancellation cancellation;
  private final AtomicLong count = new AtomicLong();

  public Meter(Cancellation cancellation) {
    this.cancellation = cancellation;
  }

  /** Notes one evaluation. A value alone counts as a gradient, since a model may compute one. */
  public void tick() {
    cancellation.check();
    count.incrementAndGet();
  }

  void check() {
    cancellation.check();
  }

  /** The evaluations so far. */
  public long count() {
    return count.get();
  }

  /** Goes on from the count in a checkpoint. */
  public void add(long earlier) {
    count.addAndGet(earlier);
  }
}
