package org.alea.ad.marginalize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.factors.IntegerParameter;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.passes.table.rows.Groups;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.rows.Obstacle;
import org.alea.ad.passes.table.terms.Summand;

/**
 * Fills the tables from a term's formula. Once the integers have values, its rows differ only in
 * data, so each distinct row is computed once: four for the transitions between two states, however
 * long the chain.
 */
final class DistinctTerms {
  private final Elements elements;
  private final Formulas formulas;
  private final Stmt.Role role;
  private final boolean guard;

  /** The formula of a distinct row, by this counter. */
  private final Expr formula;

  private final Index counter;
  private final int distinct;

  /** For each addition: to which place, how often, and of which distinct row. */
  private final int[] places;

  private final double[] counts;
  private final int[] rows;

  private DistinctTerms(
      Summand summand,
      List<Scopes.Term> terms,
      boolean guard,
      EliminationPlan plan,
      Formulas formulas) {
    this.elements = plan.elements;
    this.formulas = formulas;
    this.guard = guard;
    role = terms.getFirst().statement().role();
    if (formulas.rows(summand.levels()).count() != terms.size()
        || terms.stream().mapToDouble(it -> elements.size(it.scope())).sum() > Elements.LIMIT) {
      throw new Obstacle("its rows are not those that run");
    }
    int[] terming =
        IntStream.range(0, terms.size())
            .flatMap(
                j -> IntStream.generate(() -> j).limit((long) elements.size(terms.get(j).scope())))
            .toArray();
    int[] joints =
        terms.stream()
            .flatMapToInt(it -> IntStream.range(0, (int) elements.size(it.scope())))
            .toArray();
    Index entry = new Index(Expr.of(0), Expr.of(joints.length));
    Iterations entries =
        formulas.rows(List.of(new Level.Loop(entry, Expr.of(0), Expr.of(joints.length))));
    Expr term = valued(summand, terms, entry, entries, terming, joints);
    Map<Expr, DataColumn> columns = new LinkedHashMap<>();
    for (Expr node : Graphs.nodes(term)) {
      (node.isStatic()
              ? Stream.of(node).filter(term::equals)
              : node.operands().stream().filter(Expr::isStatic))
          .filter(it -> !(it instanceof Constant))
          .forEach(it -> columns.computeIfAbsent(it, entries::evaluate));
    }
    Groups groups = new Groups(joints.length, columns.values());
    Map<Long, Integer> additions = new TreeMap<>();
    for (int e = 0, offset = 0; e < joints.length; e++) {
      offset = joints[e] == 0 ? plan.offset(terms.get(terming[e]).scope()) : offset;
      additions.merge((long) (offset + joints[e]) << 32 | groups.of(e), 1, Integer::sum);
    }
    distinct = groups.count();
    counter = new Index(Expr.of(0), Expr.of(distinct));
    formula = gathered(term, columns, groups.firsts(), new HashMap<>());
    places = additions.keySet().stream().mapToInt(key -> (int) (key >> 32)).toArray();
    rows = additions.keySet().stream().mapToInt(Long::intValue).toArray();
    counts = additions.values().stream().mapToDouble(Integer::doubleValue).toArray();
  }

  /** One for each term of an outermost statement, if each has a formula and no check can fail. */
  static Optional<List<DistinctTerms>> of(
      IntegerTerms program,
      Formulas formulas,
      int statement,
      List<Scopes.Term> terms,
      EliminationPlan plan) {
    IdentityHashMap<Stmt, List<Scopes.Term>> byStatement =
        terms.stream()
            .collect(
                Collectors.groupingBy(
                    Scopes.Term::statement, IdentityHashMap::new, Collectors.toList()));
    Map<Buffer, Buffer> ranges = new HashMap<>();
    plan.elements.parameters.forEach(
        it ->
            ranges.put(
                it.values(),
                Buffer.of(
                        "",
                        IntStream.concat(Arrays.stream(it.lower()), Arrays.stream(it.upper()))
                            .toArray())
                    .traced("")));
    UnaryOperator<Expr> anyValue =
        Graphs.rewriting(
            node ->
                node instanceof Load it
                    ? ranges.getOrDefault(it.buffer(), it.buffer()).at(it.position())
                    : node);
    try {
      List<DistinctTerms> all = new ArrayList<>();
      for (Map.Entry<Stmt, Summand> it : formulas.in(statement, false)) {
        List<Scopes.Term> own = byStatement.remove(it.getKey());
        if (own == null) {
          return Optional.empty();
        }
        all.add(
            new DistinctTerms(
                it.getValue(), own, program.guards.contains(it.getKey()), plan, formulas));
      }
      boolean safe =
          program.varying.get(0, statement + 1).stream()
              .boxed()
              .flatMap(at -> formulas.in(at, true).stream())
              .allMatch(it -> anyValue.apply(it.getValue().term()).is(1));
      return safe && byStatement.isEmpty() ? Optional.of(all) : Optional.empty();
    } catch (Obstacle _) {
      return Optional.empty();
    }
  }

  /**
   * The term of each entry, which is one joint value of one term's scope, with its integers as
   * data.
   */
  private Expr valued(
      Summand summand,
      List<Scopes.Term> terms,
      Index entry,
      Iterations entries,
      int[] terming,
      int[] joints) {
    Map<Expr, Expr> counters = new HashMap<>();
    for (Level level : summand.levels()) {
      if (level instanceof Level.Loop loop) {
        counters.put(
            loop.index(),
            Buffer.of(
                    "",
                    formulas.rows(summand.levels()).evaluate(loop.index()).pick(terming).integers())
                .at(entry));
      }
    }
    UnaryOperator<Expr> rule =
        node -> {
          IntegerParameter read =
              node instanceof Load load
                  ? elements.parameters.stream()
                      .filter(it -> it.values().equals(load.buffer()))
                      .findFirst()
                      .orElse(null)
                  : null;
          if (read == null) {
            return counters.getOrDefault(node, node);
          } else if (!((Load) node).position().isStatic()) {
            throw new Obstacle("a parameter decides which integer is read");
          }
          int[] values = entries.evaluate(((Load) node).position()).integers();
          int first = elements.first(read);
          Arrays.setAll(
              values,
              e ->
                  read.lower()[Math.clamp(values[e], 0, read.lower().length - 1)]
                      + value(first + values[e], terms.get(terming[e]).scope(), joints[e]));
          return Buffer.of("", values).at(entry);
        };
    return Graphs.rewriting(rule).apply(summand.term());
  }

  /**
   * An element's value, from 0, in a joint value of a scope. One that is not in the scope has no
   * effect.
   */
  private int value(int element, int[] scope, int joint) {
    for (int i = 0, rest = joint; i < scope.length; rest /= elements.size(scope[i++])) {
      if (scope[i] == element) {
        return rest % elements.size(element);
      }
    }
    return 0;
  }

  /** The term with its data read from the distinct rows. */
  private Expr gathered(
      Expr node, Map<Expr, DataColumn> columns, int[] firsts, Map<Expr, Expr> done) {
    Expr result = done.get(node);
    if (result == null) {
      DataColumn column = columns.get(node);
      if (column == null) {
        result = Graphs.mapOperands(node, operand -> gathered(operand, columns, firsts, done));
      } else {
        DataColumn own = column.pick(firsts);
        Buffer data = node.isInteger() ? Buffer.of("", own.integers()) : Buffer.of("", own.reals());
        result = data.at(own.isConstant() ? Expr.of(0) : counter);
      }
      done.put(node, result);
    }
    return result;
  }

  /** How many terms one gradient computes. */
  long work() {
    return formula.is(0) ? 0 : distinct;
  }

  /** Writes the code, which adds to the tables that a term of each role goes to. */
  void write(Code code, Function<Stmt.Role, List<Buffer>> tables) {
    if (formula.is(0)) {
      return;
    }
    Tensor values =
        code.copyOf(
            Tensor.lazy(
                Type.VECTOR,
                List.of(Expr.of(distinct)),
                i -> Graphs.substituting(Map.of(counter, i[0])).apply(formula)));
    Buffer to = Buffer.of("", places);
    Buffer from = Buffer.of("", rows);
    Buffer times = Buffer.of("", counts);
    boolean once = Arrays.stream(counts).allMatch(count -> count == 1);
    Runnable add =
        () ->
            code.loop(
                Expr.of(places.length),
                k -> {
                  Expr term =
                      once ? values.at(from.at(k)) : times.at(k).times(values.at(from.at(k)));
                  tables
                      .apply(role)
                      .forEach(
                          table ->
                              code.emit(
                                  new Stmt.Store(table, to.at(k), table.at(to.at(k)).plus(term))));
                });
    // A check seldom fails, and adds nothing until it does.
    code.when(guard ? code.sum(values.dims(), values::at).lt(Expr.of(0.0)) : Expr.of(1), add);
  }
}
