package org.alea.ad.passes.table.rows;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Sum;

/** The iterations of a loop nest, in order, with the value of each counter in each. */
public final class Iterations {
  /** The most rows in one table. */
  public static final int LIMIT = 50_000_000;

  private final int count;
  private final Map<Index, DataColumn> counters;
  private final int[] parents;
  private final Map<Level, Iterations> inner = new HashMap<>();

  private Iterations(int count, Map<Index, DataColumn> counters, int[] parents) {
    this.count = count;
    this.counters = counters;
    this.parents = parents;
  }

  /** The one row outside all loops. */
  public static Iterations outermost() {
    return new Iterations(1, Map.of(), new int[1]);
  }

  public int count() {
    return count;
  }

  /**
   * The iterations of further levels. A branch on parameters counts as taken.
   *
   * @throws Obstacle if a bound is not data, or there are too many
   */
  public Iterations within(List<Level> levels) {
    Iterations rows = this;
    for (Level level : levels) {
      rows = rows.inner.computeIfAbsent(level, rows::enter);
    }
    return rows;
  }

  /** For each row within the levels, the row of this set that it lies in. */
  public int[] ancestors(List<Level> levels) {
    int[] ancestors = IntStream.range(0, count).toArray();
    Iterations rows = this;
    for (Level level : levels) {
      rows = rows.within(List.of(level));
      int[] outer = ancestors;
      ancestors = Arrays.stream(rows.parents).map(parent -> outer[parent]).toArray();
    }
    return ancestors;
  }

  /** The value in each row of an expression over data and counters. */
  public DataColumn evaluate(Expr expression) {
    return expression instanceof Index index
        ? counter(index)
        : new ColumnEvaluator(this, expression).evaluate();
  }

  DataColumn counter(Index index) {
    DataColumn counter = counters.get(index);
    if (counter == null) {
      throw new Obstacle("its position depends on an outer loop in an irregular way");
    }
    return counter;
  }

  /** The value in each row of a sum over data. */
  DataColumn total(Sum sum) {
    Iterations terms = repeat(new Level.Loop(sum.index(), sum.from(), sum.until()));
    DataColumn values = terms.evaluate(sum.term());
    DataColumn totals = new DataColumn(count);
    for (int row = 0; row < terms.count; row++) {
      int parent = terms.parents[row];
      totals.set(parent, Op.ADD.evaluate(sum.isInteger(), totals.get(parent), values.get(row)));
    }
    return totals;
  }

  private Iterations enter(Level level) {
    return switch (level) {
      case Level.Loop loop -> repeat(loop);
      case Level.Guard(Expr condition) -> {
        int[] kept = evaluate(condition.isStatic() ? condition : Expr.of(1)).nonzeroRows();
        yield new Iterations(kept.length, pick(kept), kept);
      }
    };
  }

  private Iterations repeat(Level.Loop loop) {
    if (!loop.from().isStatic() || !loop.until().isStatic()) {
      throw new Obstacle("the length of a loop is not fixed by the data");
    }
    DataColumn from = evaluate(loop.from());
    DataColumn until = evaluate(loop.until());
    double total = 0;
    for (int row = 0; row < count; row++) {
      total += Math.max(0, until.get(row) - from.get(row));
    }
    if (total > LIMIT) {
      throw new Obstacle("a table holds at most 50,000,000 rows");
    }
    int[] outer = new int[(int) total];
    DataColumn counter = new DataColumn(outer.length);
    int next = 0;
    for (int row = 0; row < count; row++) {
      for (int i = (int) from.get(row), end = (int) until.get(row); i < end; i++) {
        counter.set(next, i);
        outer[next++] = row;
      }
    }
    Map<Index, DataColumn> all = pick(outer);
    all.put(loop.index(), counter);
    return new Iterations(outer.length, all, outer);
  }

  private Map<Index, DataColumn> pick(int[] chosen) {
    Map<Index, DataColumn> picked = new HashMap<>();
    counters.forEach((index, column) -> picked.put(index, column.pick(chosen)));
    return picked;
  }
}
