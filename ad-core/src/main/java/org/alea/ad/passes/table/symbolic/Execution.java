package org.alea.ad.passes.table.symbolic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.rows.Obstacle;
import org.jspecify.annotations.Nullable;

/** Runs one outermost statement on symbols. */
final class Execution {
  private static final int MOST_STEPS = 20_000;
  private static final int MOST_UNROLLED = 256;
  private static final int MOST_UNROLLED_OUTERMOST = 64;
  private static final int SHORT = 32;
  private static final int MOST_ROUNDS = 12;

  private final Iterations outermost;
  private final Unknowns unknowns;
  private final Elements elements;
  private final Readers readers;
  private final Map<Index, Expr> counters = new HashMap<>();
  private int steps;

  Execution(Iterations outermost, Unknowns unknowns, Readers readers) {
    this.outermost = outermost;
    this.unknowns = unknowns;
    this.elements = new Elements(outermost, unknowns);
    this.readers = readers;
  }

  /** Runs the statement, or where it is too large, makes unknown all that it does. */
  void run(Stmt statement, State state) {
    State trial = state.fork();
    try {
      run(List.of(statement), trial, List.of());
      state.adopt(trial);
    } catch (Obstacle obstacle) {
      obscure(statement, state, List.of(), obstacle.reason());
    }
  }

  private void run(List<Stmt> block, State state, List<Level> levels) {
    for (Stmt statement : block) {
      if (++steps > MOST_STEPS) {
        throw new Obstacle("the body of its loop is too large");
      }
      UnaryOperator<Expr> formula = formulas(state, levels);
      switch (statement) {
        case Stmt.Assign s -> state.set(s.register(), formula.apply(s.value()));
        case Stmt.Allocate s -> state.set(s.buffer(), new Content.Unset());
        case Stmt.Store s ->
            store(s.buffer(), formula.apply(s.position()), formula.apply(s.value()), state);
        case Stmt.Accumulate s ->
            state.occurrences().add(new Occurrence(s, levels, formula.apply(s.term())));
        case Stmt.Check s ->
            state.occurrences().add(new Occurrence(s, levels, formula.apply(s.condition())));
        case Stmt.If s ->
            branch(
                s,
                formula.apply(s.condition()).truth(),
                state,
                levels,
                (own, inside) -> run(s.then(), own, inside),
                s.otherwise());
        case Stmt.For s ->
            loop(s, formula.apply(s.from()), formula.apply(s.until()), state, levels);
        case Stmt.Call s ->
            obscure(s, state, levels, "each iteration calls " + s.name() + " on whole containers");
        case Stmt.While s when repeat(s, state, levels) -> {}
        default -> obscure(statement, state, levels, "it depends on a while loop");
      }
    }
  }

  private UnaryOperator<Expr> formulas(State state, List<Level> levels) {
    return new UnaryOperator<>() {
      private final Map<Expr, Expr> done = new HashMap<>();

      @Override
      public Expr apply(Expr node) {
        Expr formula = done.get(node);
        if (formula == null) {
          formula =
              switch (node) {
                case Index index -> counters.getOrDefault(index, index);
                case Register register -> state.value(register);
                case Load load when !load.buffer().isConstant() ->
                    elements.read(
                        state.content(load.buffer()),
                        load.isInteger(),
                        apply(load.position()),
                        levels);
                default -> Graphs.mapOperands(node, this);
              };
          done.put(node, formula);
        }
        return formula;
      }
    };
  }

  private static void store(Buffer buffer, Expr position, Expr value, State state) {
    Access access = new Access(List.of(), position);
    Expr typed = buffer.isInteger() ? value : value.toReal();
    state.set(
        buffer,
        position.isStatic()
            ? new Content.Layer(access, typed, state.content(buffer))
            : new Content.Opaque("an index of '" + buffer.name() + "' is not fixed by the data"));
  }

  private void obscure(Stmt statement, State state, List<Level> levels, String reason) {
    for (Location written : Dataflow.writes(List.of(statement))) {
      switch (written) {
        case Register register ->
            state.set(register, unknowns.create(register.isInteger(), reason));
        case Buffer buffer -> state.set(buffer, new Content.Opaque(reason));
      }
    }
    Stmts.visit(
        List.of(statement),
        inner -> {
          if (inner instanceof Stmt.Accumulate || inner instanceof Stmt.Check) {
            Expr value = unknowns.create(inner instanceof Stmt.Check, reason);
            state.occurrences().add(new Occurrence(inner, levels, value));
          }
        });
  }

  /**
   * Runs one side where the condition holds, and a block elsewhere. Both are parts of a statement.
   */
  private void branch(
      Stmt branch,
      Expr condition,
      State state,
      List<Level> levels,
      BiConsumer<State, List<Level>> side,
      List<Stmt> block) {
    if (condition.is(0)) {
      run(block, state, levels);
      return;
    } else if (condition instanceof Constant) {
      side.accept(state, levels);
      return;
    }
    Level taken = new Level.Guard(condition);
    Level skipped = new Level.Guard(condition.not());
    State then = state.fork();
    State otherwise = state.fork();
    side.accept(then, taken.inside(levels));
    run(block, otherwise, skipped.inside(levels));
    state.occurrences().addAll(then.occurrences());
    state.occurrences().addAll(otherwise.occurrences());
    for (Location written : Dataflow.writes(List.of(branch))) {
      switch (written) {
        case Register r -> state.set(r, Expr.select(condition, then.value(r), otherwise.value(r)));
        case Buffer buffer -> {
          Content floor = state.content(buffer);
          List<Content.Layer> first = layers(then.content(buffer), floor);
          List<Content.Layer> second = layers(otherwise.content(buffer), floor);
          state.set(
              buffer,
              first == null || second == null
                  ? new Content.Opaque("a container is made anew in a branch")
                  : floor.under(first, taken).under(second, skipped));
        }
      }
    }
  }

  /** An allocation keeps what a buffer held only in so far as nothing may read it any more. */
  private static @Nullable List<Content.Layer> layers(Content content, Content floor) {
    List<Content.Layer> layers = content.above(floor);
    return layers != null ? layers : content.above(new Content.Unset());
  }

  private void loop(Stmt.For source, Expr from, Expr until, State state, List<Level> levels) {
    Level.Loop loop = new Level.Loop(new Index(from, until), from, until);
    int count = loop.count().intOr(Integer.MAX_VALUE);
    if (count > 1) {
      LoopSummary summary =
          new LoopSummary(outermost, unknowns, loop, levels, state, readers.of(source));
      State after =
          summary.find(
              iteration -> {
                counters.put(source.index(), loop.index());
                run(source.body(), iteration, loop.inside(levels));
              });
      IntFunction<Expr> goesOn = i -> Expr.of(i).lt(loop.count());
      if (!summary.isComplete()
          && count == Integer.MAX_VALUE
          && writeOut(
              source,
              state,
              levels,
              (_, i) -> goesOn.apply(i),
              i -> counters.put(source.index(), from.plus(i)))) {
        return;
      } else if (summary.isComplete() || !worthUnrolling(source, count, levels)) {
        state.adopt(after);
        return;
      }
    }
    for (int i = 0; i < count; i++) {
      counters.put(source.index(), from.plus(i));
      run(source.body(), state, levels);
    }
  }

  private boolean repeat(Stmt.While loop, State state, List<Level> levels) {
    return writeOut(loop, state, levels, (own, _) -> own.value(loop.condition()).truth(), _ -> {});
  }

  /**
   * Writes out, as branches inside one another, a loop that the data ends after a few rounds in
   * every row. Where it is no such loop, nothing changes and the result is false.
   */
  private boolean writeOut(
      Stmt loop,
      State state,
      List<Level> levels,
      BiFunction<State, Integer, Expr> goesOn,
      IntConsumer enter) {
    List<Stmt> body = loop instanceof Stmt.For it ? it.body() : ((Stmt.While) loop).body();
    class Rounds {
      void from(int round, State own, List<Level> inside) {
        Expr condition = goesOn.apply(own, round);
        if (!condition.isStatic() || round > MOST_ROUNDS) {
          throw new Obstacle("the data does not end it soon");
        }
        int rows = outermost.within(new Level.Guard(condition).inside(inside)).count();
        Expr settled =
            rows == 0
                ? Expr.of(0)
                : rows == outermost.within(inside).count() ? Expr.of(1) : condition;
        branch(
            loop,
            settled,
            own,
            inside,
            (next, deeper) -> {
              enter.accept(round);
              run(body, next, deeper);
              from(round + 1, next, deeper);
            },
            List.of());
      }
    }
    int before = steps;
    try {
      if (outermost.within(levels).count() < SHORT) {
        return false;
      }
      State trial = state.fork();
      new Rounds().from(0, trial, levels);
      state.adopt(trial);
      return true;
    } catch (Obstacle _) {
      steps = before + (steps - before) / MOST_ROUNDS;
      return false;
    }
  }

  /** A short recurrence is written out where a longer loop, around it or in it, gives the rows. */
  private static boolean worthUnrolling(Stmt.For source, int count, List<Level> levels) {
    List<Expr> inside = new ArrayList<>();
    Stmts.visit(
        source.body(),
        s -> inside.add(s instanceof Stmt.For f ? f.until().minus(f.from()) : Expr.of(0)));
    if (count <= MOST_UNROLLED_OUTERMOST && inside.stream().anyMatch(n -> n.intOr(0) > count)) {
      return true;
    }
    List<Double> around = new ArrayList<>();
    for (Level level : levels) {
      if (level instanceof Level.Loop loop) {
        around.add(loop.count().range().max());
      }
    }
    if (around.isEmpty() || count <= SHORT) {
      return !around.isEmpty();
    }
    // A step that loops over earlier steps, as in a convolution, has a formula that holds them all.
    return count <= MOST_UNROLLED
        && around.stream().reduce(1.0, (a, b) -> a * b) >= SHORT
        && inside.stream().allMatch(n -> n.range().max() <= SHORT);
  }
}
