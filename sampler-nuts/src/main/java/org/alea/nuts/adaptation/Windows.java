package org.alea.nuts.adaptation;

import java.util.Arrays;

/** Consecutive stretches of warm-up, each of which ends with a new metric. */
public final class Windows {
  private static final int FEWEST_FOR_STAN = 20;
  private static final int SHORTEST = 10;
  private static final double GROWTH = 1.35;
  private static final int MOST_WINDOWS = 128;

  /** Where the first window starts, then where each ends, in transitions made. */
  private final int[] bounds;

  private Windows(int[] bounds) {
    this.bounds = bounds;
  }

  /**
   * Stan's schedule: between two buffers that tune only the step size, windows that double, the
   * last stretched to the end. Where the three don't fit, they take 15%, 75% and 10%.
   */
  public static Windows doubling(int warmup, int initBuffer, int firstWindow, int termBuffer) {
    if (warmup < FEWEST_FOR_STAN) {
      return new Windows(new int[] {0});
    }
    if ((long) initBuffer + firstWindow + termBuffer > warmup) {
      return new Windows(new int[] {(int) (0.15 * warmup), warmup - (int) (0.1 * warmup)});
    }
    int last = warmup - termBuffer;
    int[] bounds = new int[Integer.SIZE + 1];
    bounds[0] = initBuffer;
    bounds[1] = initBuffer + firstWindow;
    int count = 2;
    for (long size = 2L * firstWindow; bounds[count - 1] < last; size *= 2) {
      long start = bounds[count - 1];
      bounds[count++] = start + 3 * size > last ? last : (int) (start + size);
    }
    return new Windows(Arrays.copyOf(bounds, count));
  }

  /**
   * Windows that are short at first and then grow with the time passed, so that an estimate from
   * the latest two forgets the way in from the start. The last 15% of warm-up is left out.
   */
  static Windows growing(int warmup) {
    int[] backward = new int[MOST_WINDOWS];
    int count = 0;
    for (int end = (int) (0.85 * warmup); end >= SHORTEST; ) {
      backward[count++] = end;
      end = Math.min(end - SHORTEST, (int) (end / GROWTH));
    }
    int[] bounds = Arrays.copyOf(backward, count + 1);
    Arrays.sort(bounds);
    return new Windows(bounds);
  }

  /** Whether the transition with this number, counted from 1, lies in a window. */
  boolean covers(int done) {
    return done > bounds[0] && done <= end();
  }

  boolean endsAt(int done) {
    return Arrays.binarySearch(bounds, done) > 0;
  }

  /** How many transitions of its window follow this one. */
  int remaining(int done) {
    return bounds[window(done)] - done;
  }

  /** The length of the window of a transition. */
  int length(int done) {
    return bounds[window(done)] - bounds[window(done) - 1];
  }

  int end() {
    return bounds[bounds.length - 1];
  }

  private int window(int done) {
    int found = Arrays.binarySearch(bounds, done);
    return found >= 0 ? found : -found - 1;
  }
}
