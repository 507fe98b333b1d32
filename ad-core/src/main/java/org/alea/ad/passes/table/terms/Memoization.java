package org.alea.ad.passes.table.terms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Primitive;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.passes.table.rows.Groups;

/**
 * Takes out of a term each costly part whose columns have few distinct values, such as {@code
 * lgamma(y + phi)} for counts y. The part is computed once for each, and the rows look it up.
 */
public final class Memoization {
  /** A part is computed by scalar code, so it must save most of the rows to pay. */
  private static final int FEWEST_ROWS_A_VALUE = 3;

  /** Each try is a pass over the rows. */
  private static final int MOST_TRIES = 64;

  private final SumTable whole;
  private final Map<Expr, Part> parts = new HashMap<>();
  private final Map<Set<Register>, Optional<Key>> keys = new HashMap<>();
  private final Map<Expr, Expr> done = new HashMap<>();
  private final Map<Register, DataColumn> columns;
  private final List<Stmt> code = new ArrayList<>();
  private final SumTable table;

  /** The columns that a node reads, and whether it calls a slow function on any of them. */
  private record Part(Set<Register> columns, boolean costly) {}

  /** The distinct values of some columns: a counter over them, and each row's number among them. */
  private record Key(int count, Index counter, UnaryOperator<Expr> atCounter, Register number) {}

  public Memoization(SumTable whole) {
    this.whole = whole;
    this.columns = new LinkedHashMap<>(whole.columns());
    for (Expr node : Graphs.nodes(whole.term())) {
      parts.put(node, describe(node));
    }
    Expr term = replace(whole.term());
    this.table =
        code.isEmpty()
            ? whole
            : new SumTable(whole.rows(), term, whole.guard(), whole.weights(), columns)
                .simplified();
  }

  /** What must run before the table. */
  public List<Stmt> code() {
    return code;
  }

  /** A table with the same sum. */
  public SumTable table() {
    return table;
  }

  private Part part(Expr node) {
    return Objects.requireNonNull(parts.get(node));
  }

  private Part describe(Expr node) {
    if (node instanceof Register name && whole.columns().containsKey(name)) {
      return new Part(Set.of(name), false);
    }
    Set<Register> read = new LinkedHashSet<>();
    boolean costly = isSlow(node);
    for (Expr operand : node.operands()) {
      read.addAll(part(operand).columns());
      costly |= part(operand).costly();
    }
    return new Part(read, costly && !read.isEmpty());
  }

  /** The other operations have vector kernels that cost about as much as a lookup. */
  private static boolean isSlow(Expr node) {
    return node instanceof Apply apply
        && (apply.operation() instanceof Primitive
            || apply.is(Op.LOG_GAMMA)
            || apply.is(Op.DIGAMMA));
  }

  private Expr replace(Expr node) {
    if (!part(node).costly()) {
      return node;
    }
    Expr result = done.get(node);
    if (result == null) {
      Optional<Key> key = node.isInteger() ? Optional.empty() : key(part(node).columns());
      result = key.isPresent() ? memo(node, key.get()) : Graphs.mapOperands(node, this::replace);
      done.put(node, result);
    }
    return result;
  }

  private Expr memo(Expr node, Key key) {
    Buffer values = new Buffer("memo", false, key.count());
    Expr count = Expr.of(key.count());
    Stmt store = new Stmt.Store(values, key.counter(), key.atCounter().apply(node));
    code.add(new Stmt.Allocate(values, count));
    code.add(new Stmt.For(key.counter(), Expr.of(0), count, List.of(store)));
    return values.at(key.number());
  }

  private Optional<Key> key(Set<Register> read) {
    Optional<Key> key = keys.get(read);
    if (key == null) {
      boolean possible =
          keys.size() < MOST_TRIES
              && (read.size() == 1 || read.stream().allMatch(c -> key(Set.of(c)).isPresent()));
      key = possible ? group(read) : Optional.empty();
      keys.put(read, key);
    }
    return key;
  }

  private Optional<Key> group(Set<Register> read) {
    Groups groups = new Groups(whole.rows(), read.stream().map(whole::column).toList());
    if (groups.count() > whole.rows() / FEWEST_ROWS_A_VALUE) {
      return Optional.empty();
    }
    Index counter = new Index(Expr.of(0), Expr.of(groups.count()));
    Map<Expr, Expr> loads = new HashMap<>();
    for (Register name : read) {
      loads.put(name, SumTable.data(name, whole.column(name).pick(groups.firsts())).at(counter));
    }
    Register number = new Register("column", true);
    columns.put(number, DataColumn.of(whole.rows(), groups::of));
    return Optional.of(new Key(groups.count(), counter, Graphs.substituting(loads), number));
  }
}
