package org.alea.ad.passes.table.symbolic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.rows.Obstacle;

/** Whether the iterations of one loop meet in a buffer, decided on the data. */
enum Overlaps {
  /** Each iteration keeps to its own elements. */
  NONE,
  /** Several store to one element, but none reads what an earlier one stored. */
  REWRITES,
  /** An iteration may read what an earlier one stored. */
  CARRIES;

  /**
   * Compares the accesses.
   *
   * @param outer the levels around the loop
   * @param stores with the levels inside the loop
   * @param reads of what an iteration has not stored itself, with all their levels
   */
  static Overlaps of(
      Iterations outermost,
      List<Level> outer,
      Level.Loop loop,
      List<Access> stores,
      List<Access> reads) {
    List<Access> inner = new ArrayList<>();
    for (Access read : reads) {
      List<Level> levels = read.levels();
      inner.add(new Access(levels.subList(outer.size() + 1, levels.size()), read.position()));
    }
    List<Access> all = Stream.concat(stores.stream(), inner.stream()).toList();
    if (stores.isEmpty() || followCounter(all, loop.index())) {
      return NONE;
    }
    if (!all.stream().allMatch(access -> access.position().isStatic())) {
      return reads.isEmpty() ? REWRITES : CARRIES;
    }
    try {
      Iterations rows = outermost.within(loop.inside(outer));
      return compare(rows, outermost.within(outer).ancestors(List.of(loop)), stores, inner);
    } catch (Obstacle _) {
      return reads.isEmpty() ? REWRITES : CARRIES;
    }
  }

  private static boolean followCounter(List<Access> accesses, Index index) {
    Expr position = accesses.getFirst().position();
    for (Access access : accesses) {
      if (!access.position().equals(position)
          || access.levels().stream().anyMatch(level -> level instanceof Level.Loop)) {
        return false;
      }
    }
    return position.isStatic() && Inverse.stride(position, index) != 0;
  }

  /** Goes through the iterations in order; {@code runs} tells one run of the loop from the next. */
  private static Overlaps compare(
      Iterations rows, int[] runs, List<Access> stores, List<Access> reads) {
    List<Cursor> storing = stores.stream().map(access -> new Cursor(rows, access)).toList();
    List<Cursor> reading = reads.stream().map(access -> new Cursor(rows, access)).toList();
    int highest = 0;
    for (Cursor cursor : storing) {
      highest = Math.max(highest, Arrays.stream(cursor.positions).max().orElse(0));
    }
    if (highest >= Iterations.LIMIT) {
      return CARRIES;
    }
    int[] storedIn = new int[highest + 1];
    Arrays.fill(storedIn, -1);
    Overlaps found = NONE;
    for (int row = 0, start = 0; row < rows.count(); row++) {
      start = runs[row] == runs[start] ? start : row;
      for (Cursor cursor : reading) {
        while (cursor.isIn(row)) {
          int position = cursor.next();
          if (position >= 0 && position <= highest && storedIn[position] >= start) {
            return CARRIES;
          }
        }
      }
      for (Cursor cursor : storing) {
        while (cursor.isIn(row)) {
          int position = Math.max(0, cursor.next());
          found = storedIn[position] >= start && storedIn[position] < row ? REWRITES : found;
          storedIn[position] = row;
        }
      }
    }
    return found;
  }

  /** The positions of one access, iteration by iteration. */
  private static final class Cursor {
    private final int[] iterations;
    private final int[] positions;
    private int next;

    Cursor(Iterations rows, Access access) {
      iterations = rows.ancestors(access.levels());
      positions = rows.within(access.levels()).evaluate(access.position()).integers();
    }

    boolean isIn(int iteration) {
      return next < iterations.length && iterations[next] == iteration;
    }

    int next() {
      return positions[next++];
    }
  }
}
