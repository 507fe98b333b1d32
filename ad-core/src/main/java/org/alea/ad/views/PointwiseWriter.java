package org.alea.ad.views;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Factor;
import org.alea.ad.factors.Addend;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.Flow;
import org.alea.ad.factors.Pruning;
import org.alea.ad.factors.Sources;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.scalar.DeadCode;
import org.jspecify.annotations.Nullable;

/**
 * Writes the likelihood with each row's term kept apart. Beside every sum over rows runs a list of
 * its terms. Each statement has a list too, and the result is those lists one after another.
 */
final class PointwiseWriter {
  /** The rows of one statement, or of a branch in a loop. */
  record Group(RowList rows, Register start, Site site, @Nullable Buffer observed) {}

  final List<Group> groups = new ArrayList<>();
  final List<RowList> lists = new ArrayList<>();

  private final FactoredProgram program;
  private final Flow flow;
  private final RowSums sums;
  private final RowList.Mode mode;
  private final IntUnaryOperator capacity;
  private final Code code = new Code();
  private final Map<Register, RowList> ofRegisters = new HashMap<>();
  private final Map<Register, @Nullable Buffer> observedBy = new HashMap<>();
  private final List<Stmt> body;

  /** Takes the length that each list needs, by its place in {@link #lists}. */
  PointwiseWriter(
      FactoredProgram program, Flow flow, RowList.Mode mode, IntUnaryOperator capacity) {
    this.program = program;
    this.flow = flow;
    this.mode = mode;
    this.capacity = capacity;
    sums = new RowSums(flow);
    Stmts.visit(
        program.body(),
        statement -> {
          if (statement instanceof Stmt.Accumulate addition) {
            for (Register register : sums.feeding(List.of(addition))) {
              ofRegisters.computeIfAbsent(register, _ -> newList());
              Buffer own = sums.observed(register);
              boolean inFactor = flow.context(flow.writers(register).getFirst()).factor() != null;
              observedBy.putIfAbsent(
                  register, own == null || inFactor ? sums.observed(addition.term()) : own);
            }
          }
        });
    body = code.capture(() -> block(program.body().subList(0, program.body().size() - 2), null));
  }

  private RowList newList() {
    lists.add(new RowList(code, mode, capacity.applyAsInt(lists.size())));
    return lists.getLast();
  }

  /** The whole procedure, which ends by storing what {@code results} writes. */
  Procedure finish(Buffer output, Consumer<Code> results) {
    lists.forEach(RowList::declare);
    body.forEach(code::emit);
    code.emit(new Stmt.Allocate(output, Expr.of(output.length())));
    results.accept(code);
    List<Stmt> plain = program.expand(code.statements());
    if (mode != RowList.Mode.VALUES) {
      Buffer origin = Buffer.of("", new double[program.input().length()]);
      plain =
          Stmts.reading(
              Pruning.withoutRejections(plain), it -> it == program.input() ? origin : it);
    }
    List<Buffer> inputs = mode == RowList.Mode.VALUES ? List.of(program.input()) : List.of();
    return new Procedure("pointwise", inputs, List.of(output))
        .define(DeadCode.remove(plain, List.of(output)));
  }

  /** Copies a block. Inside a branch that makes one row, every addition goes to that group. */
  private void block(List<Stmt> statements, @Nullable Group shared) {
    Group previous = null;
    for (Stmt statement : statements) {
      if (statement instanceof Stmt.Accumulate addition) {
        previous = add(addition, shared, previous);
      } else if (shared == null && isOneRow(statement)) {
        Group group = newGroup(additions(statement));
        code.assign(group.start, group.rows.count);
        copy(statement, group);
        group.rows.collapse(group.start);
        previous = group;
      } else {
        if (statement instanceof Stmt.Assign it && ofRegisters.containsKey(it.register())) {
          assign(it, Objects.requireNonNull(ofRegisters.get(it.register())));
        }
        copy(statement, shared);
      }
    }
  }

  private void copy(Stmt statement, @Nullable Group shared) {
    code.emit(Stmts.mapBlocks(statement, inner -> code.capture(() -> block(inner, shared))));
  }

  /** A branch in a loop, such as that of a hurdle model, is the density of one observation. */
  private boolean isOneRow(Stmt statement) {
    if (!(statement instanceof Stmt.If) || flow.context(statement).loops().isEmpty()) {
      return false;
    }
    List<Stmt.Accumulate> additions = additions(statement);
    int depth = flow.context(statement).loops().size();
    boolean plain = additions.size() == 1 && !sums.feeding(additions).isEmpty();
    return !additions.isEmpty()
        && !plain
        && additions.stream().allMatch(each -> flow.context(each).loops().size() == depth);
  }

  private static List<Stmt.Accumulate> additions(Stmt statement) {
    List<Stmt.Accumulate> additions = new ArrayList<>();
    Stmts.visit(
        List.of(statement),
        each -> {
          if (each instanceof Stmt.Accumulate addition) {
            additions.add(addition);
          }
        });
    return additions;
  }

  private Group newGroup(List<Stmt.Accumulate> additions) {
    Buffer observed = null;
    for (Stmt.Accumulate addition : additions.reversed()) {
      Buffer own = sums.observed(addition.term());
      observed = own != null ? own : observed;
    }
    groups.add(
        new Group(newList(), new Register("start", true), additions.getFirst().site(), observed));
    return groups.getLast();
  }

  /** A statement with no density of its own, such as a normalizer, completes the one before it. */
  private Group add(Stmt.Accumulate addition, @Nullable Group shared, @Nullable Group previous) {
    boolean completes = shared == null && previous != null && isCompanion(addition, previous);
    Group group =
        shared != null
            ? shared
            : completes ? Objects.requireNonNull(previous) : newGroup(List.of(addition));
    Register start = shared != null ? new Register("start", true) : group.start;
    if (!completes) {
      code.assign(start, group.rows.count);
    }
    Expr place = sums.place(addition, group.observed);
    Expr rest = take(sums.summands(addition), group.rows, start, !completes, place);
    // An empty vector gives no row.
    boolean scalar = sums.feeding(List.of(addition)).isEmpty();
    code.when(
        scalar ? Expr.of(1) : group.rows.count.gt(start),
        () -> group.rows.spread(start, rest, place));
    return group;
  }

  private boolean isCompanion(Stmt.Accumulate addition, Group previous) {
    Sources sources = flow.of(addition.term());
    boolean censored =
        sources.factors.stream().anyMatch(it -> isOfData(Objects.requireNonNull(flow.factor(it))));
    Buffer own = sums.observed(addition.term());
    boolean inLoop = !flow.context(addition).loops().isEmpty();
    return !sums.hasDensity(addition.term())
        && (inLoop || (!censored && (own == null || own == previous.observed)));
  }

  private boolean isOfData(Stmt.Factor factor) {
    return flow.of(Factor.of(factor).outcome()).values.stream().anyMatch(data -> data.length() > 1);
  }

  /** Appends the rows among some summands, and returns the sum of what belongs to no row. */
  private Expr take(List<Addend> summands, RowList into, Expr start, boolean fresh, Expr place) {
    Expr rest = Expr.of(0.0);
    Expr alone = Expr.of(0.0);
    boolean anyList = false;
    List<Addend> ordered = new ArrayList<>(summands);
    ordered.sort(Comparator.comparing(each -> !sums.hasDensity(each.value())));
    for (Addend summand : ordered) {
      RowList list = ofRegisters.get(summand.value());
      if (list == null
          && flow.factor(summand.value()) != null
          && sums.hasDensity(summand.value())) {
        alone = alone.plus(summand.weighting(summand.value()));
      } else if (list == null) {
        rest = rest.plus(summand.weighting(summand.value()));
      } else {
        if ((fresh && !anyList) || sums.hasDensity(summand.value())) {
          into.append(summand.weight(), list);
        } else {
          into.merge(start, summand.weight(), list);
        }
        anyList = true;
        rest = rest.plus(summand.weighting(list.rest));
      }
    }
    if (anyList && !alone.is(0)) {
      into.append(mode == RowList.Mode.VALUES ? alone : place);
      return rest;
    }
    return rest.plus(alone);
  }

  /** Keeps a register's list in step with an assignment to it. */
  private void assign(Stmt.Assign assignment, RowList list) {
    Register register = assignment.register();
    List<Addend> summands = new ArrayList<>(sums.summands(assignment));
    Expr own = Expr.of(0.0);
    for (Addend summand : summands) {
      own = summand.value() == register ? own.plus(summand.weight()) : own;
    }
    summands.removeIf(summand -> summand.value() == register);
    if (own.is(0)) {
      list.clear();
    } else {
      list.scale(own);
    }
    Expr place = sums.place(assignment, observedBy.get(register));
    Expr start = code.let(list.count);
    Expr rest = take(summands, list, start, true, place);
    boolean scalar = summands.stream().noneMatch(each -> ofRegisters.containsKey(each.value()));
    boolean observation = summands.stream().anyMatch(each -> sums.hasDensity(each.value()));
    if (sums.addsRow(assignment, register) || (scalar && observation)) {
      list.spread(start, rest, place);
    } else {
      code.assign(list.rest, list.rest.plus(rest));
    }
  }
}
