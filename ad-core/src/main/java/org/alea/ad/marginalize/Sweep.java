package org.alea.ad.marginalize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.alea.ad.factors.IntegerParameter;
import org.alea.ad.factors.Pruning;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Renaming;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.scalar.DeadCode;

/**
 * Fills the tables of one outermost statement's terms. The integers are coloured so that no term
 * reads two of one colour, and the statement runs once for each joint value of the colours. Labels
 * of rows take one colour, and a chain two.
 */
final class Sweep {
  private final IntegerTerms program;
  private final int statement;
  private final List<Scopes.Term> terms;
  private final Elements elements;
  private final int[] colours;

  /** How many passes go by before each colour's value changes; the last is the number of all. */
  private final List<Integer> strides = new ArrayList<>(List.of(1));

  Sweep(IntegerTerms program, int statement, List<Scopes.Term> terms, Elements elements) {
    this.program = program;
    this.statement = statement;
    this.terms = terms;
    this.elements = elements;
    colours = new int[elements.count()];
    Arrays.fill(colours, -1);
    SortedMap<Integer, List<Scopes.Term>> readers = new TreeMap<>();
    for (Scopes.Term term : terms) {
      Arrays.stream(term.scope())
          .filter(it -> it < colours.length)
          .forEach(it -> readers.computeIfAbsent(it, _ -> new ArrayList<>()).add(term));
    }
    List<Integer> sizes = new ArrayList<>();
    readers.forEach(
        (element, own) -> {
          BitSet taken = new BitSet();
          own.forEach(
              term ->
                  Arrays.stream(term.scope())
                      .filter(it -> colours[it] >= 0)
                      .forEach(it -> taken.set(colours[it])));
          colours[element] = taken.nextClearBit(0);
          sizes.addAll(colours[element] == sizes.size() ? List.of(1) : List.of());
          sizes.set(
              colours[element], Math.max(sizes.get(colours[element]), elements.size(element)));
        });
    double work =
        sizes.stream()
            .mapToDouble(size -> size)
            .reduce(Math.max(terms.size(), colours.length), (a, b) -> a * b);
    if (work > Elements.LIMIT) {
      Scopes.Term widest =
          Collections.max(terms, Comparator.comparingInt(term -> term.scope().length));
      throw elements.tooLarge(widest.statement().site(), widest.scope(), work);
    }
    sizes.forEach(size -> strides.add(strides.getLast() * size));
  }

  /** How many terms one gradient computes. */
  long work() {
    return (long) strides.getLast() * terms.size();
  }

  /** An element's value in a pass, from 0. It may be beyond the element's last. */
  private int value(int element, int pass) {
    int colour = element < colours.length ? colours[element] : -1;
    return colour < 0 ? 0 : pass % strides.get(colour + 1) / strides.get(colour);
  }

  /** Where each term goes in each pass. It counts only where the colours that it lacks are 0. */
  private Buffer places(EliminationPlan plan) {
    int[] places = new int[(int) work()];
    Arrays.fill(places, plan.given);
    for (int j = 0; j < terms.size(); j++) {
      int[] scope = terms.get(j).scope();
      for (int joint = 0, offset = plan.offset(scope); joint < elements.size(scope); joint++) {
        int pass = 0;
        for (int i = 0, rest = joint;
            i < scope.length && scope[i] < colours.length;
            rest /= elements.size(scope[i++])) {
          pass += rest % elements.size(scope[i]) * strides.get(colours[scope[i]]);
        }
        places[pass * terms.size() + j] = offset + joint;
      }
    }
    return Buffer.of("", places);
  }

  /**
   * The code, which adds to tables that have a spare place at their end.
   *
   * @param tables those that a term of each role goes to
   */
  List<Stmt> write(EliminationPlan plan, Function<Stmt.Role, List<Buffer>> tables) {
    Expr passes = Expr.of(strides.getLast());
    Index pass = new Index(Expr.of(0), passes);
    Buffer places = places(plan);
    Register next = new Register("term", true);
    Set<Location> results = new HashSet<>();
    Stmts.Replacement filling =
        each -> {
          if (!program.isTerm(each)) {
            return List.of(each);
          }
          Stmt.Accumulate term = (Stmt.Accumulate) each;
          List<Stmt> stores = new ArrayList<>();
          for (Buffer table : tables.apply(term.role())) {
            results.add(table);
            stores.add(
                new Stmt.Store(
                    table, places.at(next), table.at(places.at(next)).plus(term.term())));
          }
          stores.add(new Stmt.Assign(next, next.plus(1)));
          return stores;
        };
    List<Stmt> own = Stmts.replace(List.of(program.body.get(statement)), filling);
    List<Stmt> body = new ArrayList<>(List.of(new Stmt.Assign(next, pass.times(terms.size()))));
    program.varying.get(0, statement).stream().forEach(at -> body.add(program.body.get(at)));
    body.addAll(own);
    List<Stmt> needed = Renaming.of(needed(body, results), results);
    return List.of(new Stmt.For(pass, Expr.of(0), passes, readingValuesOf(pass, needed)));
  }

  /** The outermost statements that the results need, with their checks of indices and sizes. */
  private static List<Stmt> needed(List<Stmt> body, Set<Location> results) {
    List<Stmt> plain = Pruning.withoutTarget(Pruning.withoutRejections(body));
    List<Stmt> unchecked =
        DeadCode.remove(
            Stmts.replace(plain, each -> each instanceof Stmt.Check ? List.of() : List.of(each)),
            results);
    Set<Location> written = Dataflow.writes(unchecked);
    List<Stmt> checked = new ArrayList<>();
    for (Stmt statement : plain) {
      boolean runs =
          statement instanceof Stmt.Check
              || !Collections.disjoint(written, Dataflow.writes(List.of(statement)));
      checked.addAll(
          Stmts.replace(
              List.of(statement),
              each -> each instanceof Stmt.Check && !runs ? List.of() : List.of(each)));
    }
    return DeadCode.remove(checked, results);
  }

  /** The code with the integers as data, which has a row of them for each pass. */
  private List<Stmt> readingValuesOf(Index pass, List<Stmt> code) {
    Map<Buffer, Slice> rows = new HashMap<>();
    Set<Location> read = Dataflow.reads(code);
    for (IntegerParameter it :
        elements.parameters.stream().filter(each -> read.contains(each.values())).toList()) {
      int n = it.lower().length;
      int first = elements.first(it);
      int[] values = new int[strides.getLast() * n];
      Arrays.setAll(
          values,
          k -> Math.min(it.upper()[k % n], it.lower()[k % n] + value(first + k % n, k / n)));
      rows.put(it.values(), new Slice(Buffer.of("", values), pass.times(n), Expr.of(n)));
    }
    UnaryOperator<Slice> moved =
        slice ->
            Optional.ofNullable(rows.get(slice.buffer()))
                .map(
                    row ->
                        new Slice(row.buffer(), row.offset().plus(slice.offset()), slice.length()))
                .orElse(slice);
    UnaryOperator<Expr> loads =
        Graphs.rewriting(
            node -> {
              Slice one =
                  node instanceof Load it
                      ? moved.apply(new Slice(it.buffer(), it.position(), Expr.of(1)))
                      : null;
              return one == null ? node : one.buffer().at(one.offset());
            });
    return Stmts.replace(
        Stmts.rewrite(code, loads),
        each ->
            List.of(
                each instanceof Stmt.Call it
                    ? Stmts.withInputs(it, it.inputs().stream().map(moved).toList())
                    : each));
  }
}
