package org.alea.ad.marginalize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.alea.ad.factors.IntegerParameter;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.rows.Obstacle;
import org.alea.ad.passes.table.terms.Summand;

/**
 * Where every term reads one label, the sum is a loop with a formula for each label, as one would
 * write it by hand. The table passes then merge and vectorize its rows.
 */
final class LabelTable {
  private static final int MOST_FORMULAS = 200;

  private final IntegerTerms program;
  private final IntegerParameter labels;
  private final Formulas formulas;
  private final Index label;

  /** The terms of one label, in which {@link #value} stands for its value. */
  private final List<Expr> parts = new ArrayList<>();

  private final Register value = new Register("label", true);

  private LabelTable(IntegerTerms program, Formulas formulas, IntegerParameter labels) {
    this.program = program;
    this.labels = labels;
    this.formulas = formulas;
    label = new Index(Expr.of(0), Expr.of(labels.lower().length));
  }

  /** The whole body, if the program has that form. */
  static Optional<List<Stmt>> of(
      IntegerTerms program, Formulas formulas, Elements elements, Site site) {
    IntegerParameter only = elements.parameters.getFirst();
    if (elements.parameters.size() > 1
        || elements.count() < 2
        || Arrays.stream(only.lower()).distinct().count()
                + Arrays.stream(only.upper()).distinct().count()
            > 2
        || program.scopes.terms.stream()
            .flatMap(List::stream)
            .anyMatch(term -> term.scope().length > 1)) {
      return Optional.empty();
    }
    try {
      return Optional.of(new LabelTable(program, formulas, only).write(site));
    } catch (Obstacle _) {
      return Optional.empty();
    }
  }

  private List<Stmt> write(Site site) {
    List<Expr> conditions = new ArrayList<>();
    for (int at : program.varying.stream().toArray()) {
      formulas.in(at, false).forEach(it -> add(it.getValue(), parts));
      formulas.in(at, true).forEach(it -> add(it.getValue(), conditions));
    }
    Expr sum = parts.stream().reduce(Expr.of(0.0), Expr::plus);
    List<Expr> logs = new ArrayList<>();
    for (int k = labels.lower()[0]; k <= labels.upper()[0]; k++) {
      UnaryOperator<Expr> at = Graphs.substituting(Map.of(value, Expr.of(k)));
      conditions.stream().map(at).forEach(this::requireAlways);
      Expr log = at.apply(sum);
      logs.add(Expr.select(log.isNumber(), log, Expr.of(Double.NEGATIVE_INFINITY)));
    }
    Expr largest =
        logs.stream().reduce(Expr::max).orElseThrow().max(Expr.of(-Double.MAX_VALUE)).detach();
    Expr total =
        logs.size() == 2
            ? ofTwo(logs.getFirst(), logs.getLast())
            : logs.stream()
                .map(log -> log.minus(largest).exp())
                .reduce(Expr::plus)
                .orElseThrow()
                .log()
                .plus(largest);
    List<Stmt> body = new ArrayList<>(program.rest());
    body.add(
        new Stmt.For(
            label,
            Expr.of(0),
            Expr.of(labels.lower().length),
            List.of(new Stmt.Accumulate(program.target, total, Stmt.Role.UNKNOWN, site))));
    return body;
  }

  /** One kernel gives this logarithm of a sum, and its derivative. */
  private static Expr ofTwo(Expr a, Expr b) {
    Expr high = Expr.select(a.lt(b), b, a);
    Expr low = Expr.select(a.lt(b), a, b);
    return high.plus(low.minus(high.max(Expr.of(-Double.MAX_VALUE))).log1pExp());
  }

  /** An index that some value puts out of range is left for the general way to report. */
  private void requireAlways(Expr condition) {
    Level all = new Level.Loop(label, Expr.of(0), Expr.of(labels.lower().length));
    if (!condition.isStatic()
        || formulas.rows(List.of(all)).evaluate(condition.not()).nonzeroRows().length > 0) {
      throw new Obstacle("a check may fail");
    }
  }

  /** Adds a formula for a label's first row of a summand, one for its second, and so on. */
  private void add(Summand summand, List<Expr> into) {
    Expr term = summand.term();
    List<Expr> reads =
        Graphs.nodes(term).stream()
            .filter(node -> node instanceof Load it && it.buffer().equals(labels.values()))
            .toList();
    if (reads.size() != 1 || !((Load) reads.getFirst()).position().isStatic()) {
      throw new Obstacle("a term reads no one label");
    }
    Iterations rows = formulas.rows(summand.levels());
    List<int[]> rounds = rounds(rows.evaluate(((Load) reads.getFirst()).position()).integers());
    Expr ofValue = Graphs.substituting(Map.of(reads.getFirst(), value)).apply(term);
    for (int[] round : rounds) {
      Map<Expr, Expr> counters = new HashMap<>();
      for (Level level : summand.levels()) {
        if (level instanceof Level.Loop loop) {
          int[] all = rows.evaluate(loop.index()).integers();
          counters.put(
              loop.index(),
              column(Arrays.stream(round).map(row -> all[Math.max(0, row)]).toArray()));
        }
      }
      Expr present = column(Arrays.stream(round).map(row -> row < 0 ? 0 : 1).toArray());
      into.add(
          Expr.select(
              present,
              Graphs.substituting(counters).apply(ofValue),
              term.isInteger() ? Expr.of(1) : Expr.of(0.0)));
    }
  }

  /** For each label its first row, then for each its second, and so on; -1 where it has no more. */
  private List<int[]> rounds(int[] labelOfRow) {
    int[] seen = new int[labels.lower().length];
    List<int[]> rounds = new ArrayList<>();
    for (int row = 0; row < labelOfRow.length; row++) {
      int own = labelOfRow[row];
      if (own < 0
          || own >= seen.length
          || (parts.size() + seen[own] + 1L) * (labels.upper()[0] - labels.lower()[0] + 1)
              > MOST_FORMULAS) {
        throw new Obstacle("a label has too many terms for one formula");
      }
      if (seen[own] == rounds.size()) {
        rounds.add(IntStream.generate(() -> -1).limit(seen.length).toArray());
      }
      rounds.get(seen[own]++)[own] = row;
    }
    return rounds;
  }

  private Expr column(int[] values) {
    int slope = values[1] - values[0];
    boolean linear =
        IntStream.range(0, values.length).allMatch(i -> values[i] == values[0] + slope * i);
    return linear ? label.times(slope).plus(values[0]) : Buffer.of("", values).at(label);
  }
}
