package org.alea.ad.passes.table.columns;

import java.util.Arrays;
import java.util.BitSet;
import org.alea.ad.ir.Buffer;
import org.alea.math.linalg.Rows;
import org.jspecify.annotations.Nullable;

/** A buffer in which rows look values up, and the positions that they read. */
final class LookupSource {
  /** Positions are listed when at most one in this many is read, as on a matrix's diagonal. */
  private static final int SPARSE = 8;

  private final Buffer buffer;
  private final int from;
  private final int until;
  private final int @Nullable [] listed;

  LookupSource(Buffer buffer, BitSet read) {
    this.buffer = buffer;
    from = Math.max(0, read.nextSetBit(0));
    until = read.length();
    listed = read.cardinality() <= (until - from) / SPARSE ? read.stream().toArray() : null;
  }

  Buffer buffer() {
    return buffer;
  }

  /** The first position that is read. */
  int from() {
    return from;
  }

  /** One more than the last position that is read. */
  int until() {
    return until;
  }

  void clear(double[] numbers) {
    if (listed == null) {
      Arrays.fill(numbers, from, until, 0);
      return;
    }
    for (int position : listed) {
      numbers[position] = 0;
    }
  }

  /** Adds a multiple of the numbers to a run that starts at an offset. */
  void addScaled(double factor, double[] numbers, double[] to, int offset) {
    if (listed == null && factor == 1) {
      Rows.add(numbers, from, to, offset + from, numbers.length - from);
      return;
    } else if (listed == null) {
      for (int i = from; i < numbers.length; i++) {
        to[offset + i] += factor * numbers[i];
      }
      return;
    }
    for (int position : listed) {
      to[offset + position] += factor * numbers[position];
    }
  }
}
