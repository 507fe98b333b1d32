package org.alea.api;

/** One climb of an {@link Optimizer}, for one thread at a time. The caller owns the loop. */
public interface Ascent {
  /** Where a climb stands. */
  enum Status {
    /** More steps may help. */
    CLIMBING,
    /** The gradient vanishes. */
    CONVERGED,
    /** No step helps, although the gradient doesn't vanish: a kink, an edge, or rounding. */
    STALLED
  }

  /** Makes one iteration. It is not called again once it has returned anything but CLIMBING. */
  Status step();

  /** The best guess of the maximum. The caller neither changes it nor keeps it past a step. */
  double[] position();

  /** Steps until the climb ends, or this many times. */
  default Status run(long mostSteps) {
    Status status = Status.CLIMBING;
    for (long done = 0; done < mostSteps && status == Status.CLIMBING; done++) {
      status = step();
    }
    return status;
  }
}
