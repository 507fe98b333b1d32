package org.alea.ad.passes.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.passes.Pass;
import org.alea.ad.passes.table.aggregate.Aggregation;
import org.alea.ad.passes.table.columns.VectorizedTable;
import org.alea.ad.passes.table.rows.Obstacle;
import org.alea.ad.passes.table.symbolic.ClosedForms;
import org.alea.ad.passes.table.symbolic.Occurrence;
import org.alea.ad.passes.table.terms.Memoization;
import org.alea.ad.passes.table.terms.SumTable;
import org.alea.ad.passes.table.terms.Summand;
import org.alea.ad.passes.table.terms.Summands;
import org.alea.ad.passes.table.terms.TableBuilder;
import org.alea.api.CompileSettings;
import org.alea.math.simd.Columns;
import org.alea.math.simd.Simd;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of each statement of a density. */
public final class Tabulation {
  /** Below this many rows, a scalar loop is faster than a call for each column. */
  private static final int FEWEST_VECTOR_ROWS = 32;

  private final ClosedForms forms;
  private final Set<Pass> passes;
  private final Columns kernels;
  private final int threads;
  private final @Nullable Batches batches;
  private final List<StmtOccurrences> statements;
  private final LoopChecks checks;
  private final Rewrite rewrite;
  private final TermReports reports = new TermReports();
  private final @Nullable String prevented;
  private long operations;

  /** The tables of one summand, as written or reduced. */
  private record Part(
      Summand summand, List<SumTable> tables, boolean batched, Aggregation.Method method) {
    long evaluated() {
      return tables.stream().mapToLong(SumTable::rows).sum();
    }
  }

  private Tabulation(
      Procedure density, CompileSettings settings, Set<Pass> passes, @Nullable Batches batches) {
    List<Stmt> body = density.body();
    this.forms = new ClosedForms(body);
    this.passes = passes;
    this.kernels = Simd.of(Simd.Mode.valueOf(settings.simd().name())).columns();
    this.threads = passes.contains(Pass.PARALLELIZE) ? settings.threads() : 1;
    this.batches = batches;
    this.statements = StmtOccurrences.in(body, forms);
    this.checks = new LoopChecks(forms, statements);
    this.rewrite = new Rewrite(density, forms);
    Set<Location> read = Dataflow.reads(body.subList(0, body.size() - 1));
    if (accumulations().anyMatch(statement -> read.contains(statement.target()))) {
      prevented = "the program reads the target while it adds to it";
    } else {
      prevented = passes.contains(Pass.TABULATE) || batches != null ? null : "term tables are off";
    }
  }

  /**
   * Tabulates a density whose last statement stores the target.
   *
   * @param batches if given, it gets the likelihood's rows, and the density the inputs to choose
   *     them
   */
  public static TablePlan plan(
      Procedure density, CompileSettings settings, Set<Pass> passes, @Nullable Batches batches) {
    Tabulation pass = new Tabulation(density, settings, passes, batches);
    for (StmtOccurrences statement : pass.statements) {
      if (statement.source() instanceof Stmt.Accumulate source) {
        TermReports.Report report = pass.decide(source, statement.occurrences());
        if (source.role() != Stmt.Role.JACOBIAN && report.rows() > 0) {
          pass.reports.add(source.site(), report);
        }
      }
    }
    if (pass.prevented == null) {
      pass.accumulations().findAny().ifPresent(any -> pass.replaceChecks(any.target()));
    }
    Procedure result = pass.rewrite.apply(batches == null ? List.of() : batches.inputs());
    return new TablePlan(result, pass.reports.terms(), pass.operations);
  }

  private Stream<Stmt.Accumulate> accumulations() {
    return statements.stream()
        .map(StmtOccurrences::source)
        .filter(Stmt.Accumulate.class::isInstance)
        .map(Stmt.Accumulate.class::cast);
  }

  private TermReports.Report decide(Stmt.Accumulate source, List<Occurrence> occurrences) {
    long rows = occurrences.size();
    try {
      List<Summand> summands = Summands.of(forms, occurrences);
      List<Summand> innermost =
          summands.stream().filter(s -> summands.stream().noneMatch(s::surrounds)).toList();
      rows = innermost.stream().mapToLong(this::count).sum();
      if (prevented != null) {
        throw new Obstacle(prevented);
      }
      boolean small = source.role() == Stmt.Role.PRIOR && rows < FEWEST_VECTOR_ROWS;
      if (small || summands.stream().noneMatch(Summand::hasLoop)) {
        // Only the unknowns of a loop that has no closed form have anything to say here.
        summands.stream()
            .filter(summand -> !summand.hasLoop())
            .forEach(summand -> TableBuilder.of(forms, summand, Expr.of(1), false));
        return new TermReports.Report(rows, rows, Aggregation.Method.NONE, "");
      }
      List<Part> parts = new ArrayList<>();
      for (Summand summand : summands) {
        boolean likelihood =
            source.role() == Stmt.Role.TERM && summand.hasLoop() && summand.readsData();
        parts.add(
            part(summand, batches != null && likelihood, source.role() != Stmt.Role.JACOBIAN));
      }
      return replace(source, parts, innermost);
    } catch (Obstacle obstacle) {
      if (batches != null && source.role() == Stmt.Role.TERM) {
        batches.note(source.site(), rows, obstacle.reason());
      }
      return new TermReports.Report(rows, rows, Aggregation.Method.NONE, obstacle.reason());
    }
  }

  private int count(Summand summand) {
    return forms.outermost().within(summand.levels()).count();
  }

  private Part part(Summand summand, boolean batched, boolean guards) {
    boolean fuse = passes.contains(Pass.FUSE) || batched;
    Expr guard =
        guards && count(summand) >= FEWEST_VECTOR_ROWS
            ? checks.guard(summand.levels())
            : Expr.of(1);
    List<SumTable> tables = TableBuilder.of(forms, summand, guard, fuse);
    return batched
        ? new Part(summand, tables, true, Aggregation.Method.NONE)
        : reduced(summand, tables);
  }

  private Part reduced(Summand summand, List<SumTable> whole) {
    Aggregation.Method method = Aggregation.Method.NONE;
    if (!passes.contains(Pass.AGGREGATE)) {
      return new Part(summand, whole, false, method);
    }
    List<SumTable> tables = new ArrayList<>();
    for (SumTable table : whole) {
      Aggregation result = Aggregation.of(table, passes.contains(Pass.SUFFICIENT_STATISTICS));
      tables.addAll(result.tables());
      method = result.method().compareTo(method) > 0 ? result.method() : method;
    }
    return new Part(summand, tables, false, method);
  }

  private boolean isVectorized(SumTable table) {
    return passes.contains(Pass.VECTORIZE) && table.rows() >= FEWEST_VECTOR_ROWS;
  }

  private boolean gains(Part part) {
    return part.batched()
        || part.method() != Aggregation.Method.NONE
        || part.tables().stream().anyMatch(this::isVectorized);
  }

  private TermReports.Report replace(
      Stmt.Accumulate source, List<Part> parts, List<Summand> counted) {
    if (parts.stream().anyMatch(this::gains)) {
      rewrite.remove(source);
      for (Part part : parts) {
        emit(source, part);
        if (source.role() != Stmt.Role.JACOBIAN && count(part.summand()) >= FEWEST_VECTOR_ROWS) {
          checks.cover(part.summand().levels());
        }
      }
    }
    TermReports.Report report = new TermReports.Report(0, 0, Aggregation.Method.NONE, "");
    for (Part part : parts) {
      if (counted.contains(part.summand())) {
        int rows = count(part.summand());
        report =
            report.plus(new TermReports.Report(rows, part.evaluated(), part.method(), why(part)));
      }
    }
    return report;
  }

  private String why(Part part) {
    if (part.method() != Aggregation.Method.NONE || part.evaluated() <= 1) {
      return "";
    }
    if (!passes.contains(Pass.AGGREGATE)) {
      return "aggregation is off";
    }
    return part.summand().readsData()
        ? "too few rows agree in the data that the term depends on nonlinearly"
        : "each row has its own parameters";
  }

  private void emit(Stmt.Accumulate like, Part part) {
    for (SumTable table : part.tables()) {
      if (part.batched()) {
        Objects.requireNonNull(batches).add(like, table, kernels, rewrite);
      } else if (isVectorized(table)) {
        VectorizedTable code = new VectorizedTable(memoized(table), kernels, like.site());
        operations += code.operations();
        rewrite.add(like, Expr.of(1.0), total -> code.addAll(total, threads));
      } else {
        rewrite.add(like, Expr.of(1.0), table::loop);
      }
    }
  }

  private SumTable memoized(SumTable table) {
    if (!passes.contains(Pass.MEMOIZE)) {
      return table;
    }
    Memoization memos = new Memoization(table);
    rewrite.add(memos.code());
    return memos.table();
  }

  /** A check that no table guards gets a table of its own, unless it is cheap where it stands. */
  private void replaceChecks(Register target) {
    checks.settled().forEach(rewrite::remove);
    checks.forEachOpen(
        (check, conditions) -> {
          List<Part> parts = guardTables(conditions);
          if (parts != null) {
            Stmt.Accumulate like =
                new Stmt.Accumulate(target, target, Stmt.Role.PRIOR, check.site());
            rewrite.remove(check);
            parts.forEach(part -> emit(like, part));
          }
        });
  }

  private @Nullable List<Part> guardTables(List<Summand> conditions) {
    List<Part> parts = new ArrayList<>();
    try {
      for (Summand condition : conditions) {
        Summand nothing = new Summand(condition.levels(), Expr.of(0.0));
        Expr guard = condition.term().truth();
        parts.add(
            reduced(nothing, TableBuilder.of(forms, nothing, guard, passes.contains(Pass.FUSE))));
      }
      return parts;
    } catch (Obstacle _) {
      return null;
    }
  }
}
