package org.alea.ad.views;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.alea.ad.define.Code;
import org.alea.ad.define.Factor;
import org.alea.ad.define.Tensor;
import org.alea.ad.factors.Addend;
import org.alea.ad.factors.Flow;
import org.alea.ad.factors.Sources;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;
import org.jspecify.annotations.Nullable;

/** Finds the registers of a likelihood that hold sums over its observations. */
final class RowSums {
  private final Flow flow;
  private final Map<Register, Boolean> listed = new LinkedHashMap<>();

  RowSums(Flow flow) {
    this.flow = flow;
  }

  /** The summands of what a statement writes, with each sum over rows by itself. */
  List<Addend> summands(Stmt statement) {
    return Addend.of(Objects.requireNonNull(Addend.written(statement)), flow, _ -> true);
  }

  /** The registers that some additions to the target take rows from, at any remove. */
  Set<Register> feeding(List<Stmt.Accumulate> additions) {
    Set<Register> found = new LinkedHashSet<>();
    Deque<Stmt> pending = new ArrayDeque<>(additions);
    while (!pending.isEmpty()) {
      for (Addend summand : summands(pending.pop())) {
        if (summand.value() instanceof Register register
            && hasRows(register)
            && found.add(register)) {
          pending.addAll(flow.writers(register));
        }
      }
    }
    return found;
  }

  private boolean hasRows(Register register) {
    Boolean known = listed.putIfAbsent(register, false);
    if (known != null) {
      return known;
    }
    List<Stmt> writers = flow.writers(register);
    boolean rows = false;
    if (!register.isInteger() && writers.stream().allMatch(Stmt.Assign.class::isInstance)) {
      for (Stmt writer : writers) {
        rows |= addsRow(writer, register);
        for (Addend summand : summands(writer)) {
          rows |= summand.value() instanceof Register other && mayOpen(writer) && hasRows(other);
        }
      }
    }
    listed.put(register, rows);
    return rows;
  }

  /** Whether an assignment adds one observation's term to a sum. */
  boolean addsRow(Stmt assignment, Register register) {
    if (summands(assignment).stream().noneMatch(each -> each.value() == register)) {
      return false;
    }
    Flow.Context context = flow.context(assignment);
    Stmt.Factor around = context.factor();
    if (around != null && register.name().equals(Code.ROWS)) {
      return true;
    }
    Sources added = flow.of(Objects.requireNonNull(Addend.written(assignment)));
    // A sum that starts afresh in each pass of the loop gathers the parts of one row.
    int depth =
        flow.writers(register).stream()
            .mapToInt(it -> flow.context(it).loops().size())
            .min()
            .orElse(0);
    boolean repeats = context.loops().size() > depth;
    return around == null
        ? repeats && (added.readsData() || !added.factors.isEmpty())
        : repeats && isOpen(around) && !added.factors.isEmpty();
  }

  /** Inside a factor, only its own sum over rows and the factors that it is made of count. */
  private boolean mayOpen(Stmt assignment) {
    Stmt.Factor around = flow.context(assignment).factor();
    return around == null || Factor.of(around).kind() != Factor.Kind.COMPOSITE || isOpen(around);
  }

  /** The program's own density of one number is one row, whatever it is made of. */
  private static boolean isOpen(Stmt.Factor factor) {
    Factor meaning = Factor.of(factor);
    return meaning.kind() == Factor.Kind.COMPOSITE
        && meaning.outcome().leaves().getFirst().rank() > 0;
  }

  /** Whether a value has a density in it, so that its rows are observations of their own. */
  boolean hasDensity(Expr value) {
    return flow.of(value).factors.stream()
        .anyMatch(each -> Factor.of(Objects.requireNonNull(flow.factor(each))).isDensity());
  }

  /** The data that a term observes: the outcome of its first factor, or else the first it reads. */
  @Nullable Buffer observed(Expr term) {
    Sources sources = flow.of(term);
    for (Register value : sources.factors) {
      Sources outcome = flow.of(Factor.of(Objects.requireNonNull(flow.factor(value))).outcome());
      if (!outcome.values.isEmpty()) {
        return outcome.values.iterator().next();
      }
    }
    return sources.values.stream().filter(data -> data.length() > 1).findFirst().orElse(null);
  }

  /** The position at which a statement reads some data, as it stands there; or -1. */
  Expr place(Stmt statement, @Nullable Buffer data) {
    Set<Expr> counters = new HashSet<>();
    for (Stmt loop : flow.context(statement).loops()) {
      if (loop instanceof Stmt.For counted) {
        counters.add(counted.index());
      }
    }
    Set<Location> seen = new HashSet<>();
    Deque<Stmt> pending = new ArrayDeque<>(List.of(statement));
    while (data != null && !pending.isEmpty()) {
      for (Expr node : Graphs.nodes(read(pending.pop()))) {
        if (node instanceof Load load
            && load.buffer() == data
            && load.isStatic()
            && !Graphs.any(load, part -> part instanceof Index && !counters.contains(part))) {
          return load.position();
        }
        Location next = new Addend(node, node).location();
        if (next != null && seen.add(next)) {
          pending.addAll(flow.writers(next));
        }
      }
    }
    return Expr.of(-1);
  }

  /** What a statement writes; for the value of a factor of one number, that outcome. */
  private Expr read(Stmt statement) {
    Stmt.Factor factor = statement instanceof Stmt.Assign it ? flow.factor(it.register()) : null;
    if (factor != null
        && Factor.of(factor).outcome() instanceof Tensor outcome
        && outcome.rank() == 0
        && outcome.scalar().isStatic()
        && !(outcome.scalar() instanceof Constant)) {
      return outcome.scalar();
    }
    return Objects.requireNonNullElse(Addend.written(statement), Expr.of(0));
  }
}
