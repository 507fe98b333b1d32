package org.alea.ad.passes.table.terms;

import java.util.ArrayList;
import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.rows.Obstacle;
import org.alea.ad.passes.table.symbolic.ClosedForms;

/** Makes the tables of a summand: one for each branch on data that its rows take. */
public final class TableBuilder {
  private static final int MOST_FORKS = 4;
  private static final int FEWEST_ROWS_TO_FORK = 8;
  private static final int MOST_FUSED_GATHERS = 32;
  private static final int MOST_GATHERS = 512;
  private static final long MOST_GATHERED = 20_000_000;

  private final ClosedForms forms;
  private final Summand summand;
  private final Expr guard;
  private final int shortestFused;
  private final List<SumTable> tables = new ArrayList<>();

  private TableBuilder(ClosedForms forms, Summand summand, Expr guard, int shortestFused) {
    this.forms = forms;
    this.summand = summand;
    this.guard = guard;
    this.shortestFused = shortestFused;
  }

  /**
   * The tables, which have as many rows together as the summand.
   *
   * @param guard what must hold in each row
   * @param fuse whether to compute inside the term the values that only a row or two read
   * @throws Obstacle if the rows are not independent, or the term is too large
   */
  public static List<SumTable> of(ClosedForms forms, Summand summand, Expr guard, boolean fuse) {
    Iterations rows = forms.outermost().within(summand.levels());
    if (fuse && rows.count() > 1) {
      try {
        return new TableBuilder(forms, summand, guard, rows.count() / 2 + 1).add(rows, 0);
      } catch (Obstacle _) {
        return of(forms, summand, guard, false);
      }
    }
    return new TableBuilder(forms, summand, guard, Integer.MAX_VALUE).add(rows, 0);
  }

  private List<SumTable> add(Iterations rows, int forks) {
    if (rows.count() == 0) {
      return tables;
    }
    Expansion expansion = new Expansion(forms, rows, shortestFused);
    Expr term = expansion.apply(summand.term());
    Expr condition = expansion.apply(guard);
    Expr fork = expansion.fork();
    if (fork != null && forks < MOST_FORKS && rows.count() >= FEWEST_ROWS_TO_FORK) {
      add(rows.within(List.of(new Level.Guard(fork))), forks + 1);
      return add(rows.within(List.of(new Level.Guard(fork.not()))), forks + 1);
    }
    Extraction extraction = new Extraction(rows);
    term = extraction.apply(term);
    condition = extraction.apply(condition);
    int gathers = extraction.gathers();
    if (gathers > (shortestFused < Integer.MAX_VALUE ? MOST_FUSED_GATHERS : MOST_GATHERS)
        || (gathers > MOST_FUSED_GATHERS && (long) gathers * rows.count() > MOST_GATHERED)) {
      throw new Obstacle("each term looks up too many parameters");
    }
    tables.add(
        new SumTable(rows.count(), term, condition, null, extraction.columns()).simplified());
    return tables;
  }
}
