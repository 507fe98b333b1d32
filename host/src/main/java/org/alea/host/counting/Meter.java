package org.alea.host.counting;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.alea.work.Cancellation;

/** Counts evaluations, and stops them once a run is cancelled. Thread-safe. */
public final class Meter {
  private final Cancellation cancellation;
  private final AtomicLong count = new AtomicLong();

  private volatile double[] rejected = {};

  public Meter(Cancellation cancellation) {
    this.cancellation = cancellation;
  }

  /** Notes one evaluation. A value alone counts as a gradient, since a model may compute one. */
  public void tick() {
    cancellation.check();
    count.incrementAndGet();
  }

  /** Notes where the density was not finite. */
  void noteRejection(double[] position) {
    double[] latest = rejected;
    rejected = latest.length == position.length ? latest : new double[position.length];
    System.arraycopy(position, 0, rejected, 0, position.length);
  }

  /** The latest such position since the last call, if there is one. */
  public Optional<double[]> takeRejection() {
    double[] latest = rejected;
    rejected = new double[0];
    return latest.length == 0 ? Optional.empty() : Optional.of(latest);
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
