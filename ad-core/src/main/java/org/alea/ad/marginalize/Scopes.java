package org.alea.ad.marginalize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.alea.ad.factors.IntegerParameter;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Stmts;
import org.jspecify.annotations.Nullable;

/**
 * Runs a density on what its data decides, and finds for each term the integers that it depends on:
 * its scope. Where a parameter decides a branch, both sides are run.
 */
final class Scopes {
  /** A scope stops growing beyond this, where no sum could be taken anyway. */
  static final int LARGEST = 40;

  private static final int[] NONE = {};
  private static final int ROUNDS_OF_AN_OPEN_LOOP = 3;

  /** One execution of an addition to the target. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Term(Stmt.Accumulate statement, int[] scope) {}

  /** The branches and loops that parameters decide. */
  final Set<Stmt> open = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The additions and checks that sometimes depend on an integer. */
  final Set<Stmt> dependent = Collections.newSetFromMap(new IdentityHashMap<>());

  /** For each outermost statement, its terms in the order of their execution. */
  final List<List<Term>> terms = new ArrayList<>();

  /** A value, which is NaN unless the data decides it, with its scope. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Cell(double value, int[] scope) {
    static final Cell UNKNOWN = new Cell(Double.NaN, NONE);
  }

  /** An element of a location; at -1, what may have reached any of them. */
  private record Place(Object location, int position) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Formula(Expr[] nodes, int[][] operands) {}

  private final IdentityHashMap<Object, List<Cell>> memory = new IdentityHashMap<>();
  private final Set<Object> scoped = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Expr, Formula> formulas = new IdentityHashMap<>();

  /** Inside an open branch, what each place that it has written held before. */
  private @Nullable Map<Place, Cell> undo;

  private int[] control = NONE;

  /** Runs the outermost statements that a test picks, and those that compute integers. */
  Scopes(List<Stmt> body, IntPredicate picked, Elements elements) {
    for (IntegerParameter parameter : elements.parameters) {
      for (int i = 0, first = elements.first(parameter); i < parameter.lower().length; i++) {
        set(parameter.values(), i, new Cell(Double.NaN, new int[] {first + i}));
      }
    }
    for (int at = 0; at < body.size(); at++) {
      terms.add(new ArrayList<>());
      List<Stmt> one = List.of(body.get(at));
      if (picked.test(at) || Dataflow.writes(one).stream().anyMatch(Location::isInteger)) {
        run(one);
      }
    }
  }

  private void run(List<Stmt> block) {
    for (Stmt statement : block) {
      switch (statement) {
        case Stmt.Assign it -> set(it.register(), 0, of(it.value()));
        case Stmt.Store it -> store(it);
        case Stmt.Allocate it -> clear(it.buffer(), NONE);
        case Stmt.Call it -> call(it);
        case Stmt.Factor it -> run(it.body());
        case Stmt.Check it -> note(it, it.condition());
        case Stmt.Accumulate it -> terms.getLast().add(new Term(it, note(it, it.term())));
        case Stmt.If it -> branch(it);
        case Stmt.For it -> count(it);
        case Stmt.While it -> repeat(it);
        default -> throw new IllegalStateException("no density has " + statement);
      }
    }
  }

  private int[] note(Stmt statement, Expr value) {
    int[] scope = union(control, of(value).scope);
    if (scope.length > 0) {
      dependent.add(statement);
    }
    return scope;
  }

  private void store(Stmt.Store store) {
    Cell position = of(store.position());
    Cell value = of(store.value());
    if (position.value >= 0) {
      set(store.buffer(), (int) position.value, value);
    } else {
      int[] scope = union(union(position.scope, value.scope), get(store.buffer(), -1).scope);
      for (int i = 0; i < length(store.buffer()); i++) {
        set(store.buffer(), i, new Cell(Double.NaN, get(store.buffer(), i).scope));
      }
      set(store.buffer(), -1, new Cell(Double.NaN, scope));
    }
  }

  private void clear(Buffer buffer, int[] scope) {
    for (int i = 0; i < length(buffer); i++) {
      set(buffer, i, Cell.UNKNOWN);
    }
    set(buffer, -1, new Cell(Double.NaN, scope));
  }

  private void call(Stmt.Call call) {
    int[] scope = NONE;
    for (Expr expression : Stmts.expressions(call)) {
      scope = union(scope, of(expression).scope);
    }
    for (Slice input : call.inputs()) {
      double from = of(input.offset()).value;
      scope = union(scope, within(input.buffer(), from, from + of(input.length()).value));
    }
    for (Buffer output : call.outputs()) {
      clear(output, scope);
    }
  }

  /** The scopes of a buffer's elements between two positions, or of all if those are not known. */
  private int[] within(Buffer buffer, double from, double until) {
    int[] scope = get(buffer, -1).scope;
    int end = !scoped.contains(buffer) ? 0 : Double.isNaN(until) ? length(buffer) : (int) until;
    for (int i = Double.isNaN(until) ? 0 : (int) from; i < end && scope.length <= LARGEST; i++) {
      scope = union(scope, get(buffer, i).scope);
    }
    return scope;
  }

  private void branch(Stmt.If branch) {
    Cell condition = of(branch.condition());
    if (Double.isNaN(condition.value)) {
      either(branch, condition.scope, branch.then(), branch.otherwise());
    } else {
      run(condition.value != 0 ? branch.then() : branch.otherwise());
    }
  }

  private void count(Stmt.For loop) {
    Cell from = of(loop.from());
    Cell until = of(loop.until());
    for (double i = from.value; i < until.value; i++) {
      set(loop.index(), 0, new Cell(i, NONE));
      run(loop.body());
    }
    for (int round = 0;
        Double.isNaN(from.value + until.value) && round < ROUNDS_OF_AN_OPEN_LOOP;
        round++) {
      set(loop.index(), 0, new Cell(Double.NaN, from.scope));
      either(loop, union(from.scope, until.scope), loop.body(), List.of());
    }
  }

  private void repeat(Stmt.While loop) {
    while (Math.abs(get(loop.condition(), 0).value) > 0) {
      run(loop.body());
    }
    for (int round = 0;
        Double.isNaN(get(loop.condition(), 0).value) && round < ROUNDS_OF_AN_OPEN_LOOP;
        round++) {
      either(loop, get(loop.condition(), 0).scope, loop.body(), List.of());
    }
  }

  /** Runs two blocks from the same state, and leaves what is true after either. */
  private void either(Stmt statement, int[] scope, List<Stmt> first, List<Stmt> second) {
    open.add(statement);
    int[] outer = control;
    control = union(control, scope);
    Map<Place, Cell> one = tried(first);
    Map<Place, Cell> other = tried(second);
    control = outer;
    Set<Place> written = new HashSet<>(one.keySet());
    written.addAll(other.keySet());
    for (Place place : written) {
      Cell before = get(place.location, place.position);
      int[] both =
          union(one.getOrDefault(place, before).scope, other.getOrDefault(place, before).scope);
      set(place.location, place.position, new Cell(Double.NaN, union(scope, both)));
    }
  }

  /** What a block writes, which is then undone. */
  private Map<Place, Cell> tried(List<Stmt> block) {
    Map<Place, Cell> outer = undo;
    Map<Place, Cell> own = new HashMap<>();
    undo = own;
    run(block);
    undo = null;
    own.replaceAll(
        (place, before) -> {
          Cell after = get(place.location, place.position);
          set(place.location, place.position, before);
          return after;
        });
    undo = outer;
    return own;
  }

  private int length(Object location) {
    return memory.getOrDefault(location, List.of(Cell.UNKNOWN)).size() - 1;
  }

  private Cell get(Object location, int position) {
    List<Cell> cells = memory.get(location);
    return cells == null || position < -1 || position + 1 >= cells.size()
        ? Cell.UNKNOWN
        : cells.get(position + 1);
  }

  private void set(Object location, int position, Cell cell) {
    List<Cell> cells = memory.computeIfAbsent(location, _ -> new ArrayList<>());
    while (cells.size() <= position + 1) {
      cells.add(Cell.UNKNOWN);
    }
    Cell before = cells.set(position + 1, cell);
    if (undo != null) {
      undo.putIfAbsent(new Place(location, position), before);
    }
    if (cell.scope.length > 0) {
      scoped.add(location);
    }
  }

  private Cell of(Expr expression) {
    Formula formula = formulas.computeIfAbsent(expression, Scopes::formula);
    Cell[] cells = new Cell[formula.nodes.length];
    for (int i = 0; i < cells.length; i++) {
      int[] operands = formula.operands[i];
      cells[i] =
          switch (formula.nodes[i]) {
            case Constant it -> new Cell(it.value(), NONE);
            case Load it -> load(it.buffer(), cells[operands[0]]);
            case Apply it -> apply(it, operands, cells);
            default -> get(formula.nodes[i], 0);
          };
    }
    return cells[cells.length - 1];
  }

  private static Formula formula(Expr expression) {
    Map<Expr, Integer> places = new LinkedHashMap<>();
    Graphs.nodes(expression).forEach(node -> places.put(node, places.size()));
    return new Formula(
        places.keySet().toArray(Expr[]::new),
        places.keySet().stream()
            .map(
                node ->
                    node.operands().stream().mapToInt(it -> places.getOrDefault(it, 0)).toArray())
            .toArray(int[][]::new));
  }

  private Cell load(Buffer buffer, Cell position) {
    int at = (int) position.value;
    if (!(position.value >= 0)) {
      return new Cell(Double.NaN, union(position.scope, within(buffer, Double.NaN, Double.NaN)));
    } else if (buffer.isConstant()) {
      return at >= buffer.length()
          ? Cell.UNKNOWN
          : new Cell(buffer.isInteger() ? buffer.ints()[at] : buffer.reals()[at], NONE);
    }
    Cell own = get(buffer, at);
    int[] anywhere = get(buffer, -1).scope;
    return anywhere.length == 0 ? own : new Cell(Double.NaN, union(own.scope, anywhere));
  }

  private static Cell apply(Apply node, int[] operands, Cell[] cells) {
    double first = cells[operands[0]].value;
    if (node.is(Op.SELECT) && !Double.isNaN(first)) {
      return cells[operands[first != 0 ? 1 : 2]];
    }
    boolean known = true;
    int[] scope = NONE;
    double[] values = new double[operands.length];
    for (int i = 0; i < operands.length; i++) {
      values[i] = cells[operands[i]].value;
      known &= !Double.isNaN(values[i]);
      scope = union(scope, cells[operands[i]].scope);
    }
    return new Cell(
        known ? node.operation().evaluate(node.isInteger(), values) : Double.NaN, scope);
  }

  /** Of two ascending lists. */
  static int[] union(int[] first, int[] second) {
    if (second.length == 0 || first.length > LARGEST || Arrays.equals(first, second)) {
      return first;
    } else if (first.length == 0 || second.length > LARGEST) {
      return second;
    }
    int[] both = new int[first.length + second.length];
    int count = 0;
    for (int i = 0, j = 0; i < first.length || j < second.length; count++) {
      both[count] =
          j == second.length || (i < first.length && first[i] <= second[j]) ? first[i] : second[j];
      i += i < first.length && first[i] == both[count] ? 1 : 0;
      j += j < second.length && second[j] == both[count] ? 1 : 0;
    }
    return Arrays.copyOf(both, count);
  }
}
