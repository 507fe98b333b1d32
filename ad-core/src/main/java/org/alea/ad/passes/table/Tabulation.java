package org.alea.ad.passes.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.passes.table.aggregate.Aggregation;
import org.alea.ad.passes.table.rows.Obstacle;
import org.alea.ad.passes.table.symbolic.ClosedForms;
import org.alea.ad.passes.table.symbolic.Occurrence;
import org.alea.ad.passes.table.terms.Summand;
import org.alea.ad.passes.table.terms.Summands;
import org.alea.ad.passes.table.terms.TableBuilder;
import org.alea.api.CompileSettings;
import org.jspecify.annotations.Nullable;

/** Decides which statements of a density become tables. */
public final class Tabulation {
  private final ClosedForms forms;
  private final Set<TableStep> steps;
  private final @Nullable Batches batches;
  private final List<StmtOccurrences> statements;
  private final LoopChecks checks;
  private final Rewrite rewrite;
  private final TableCode code;
  private final TermReports reports = new TermReports();
  private final @Nullable String prevented;

  private Tabulation(
      Procedure density,
      CompileSettings settings,
      Set<TableStep> steps,
      @Nullable Batches batches) {
    List<Stmt> body = density.body();
    this.forms = new ClosedForms(body);
    this.steps = steps;
    this.batches = batches;
    this.statements = StmtOccurrences.in(body, forms);
    this.checks = new LoopChecks(forms, statements);
    this.rewrite = new Rewrite(density, forms);
    this.code = new TableCode(steps, settings, batches, rewrite);
    Set<Location> read = Dataflow.reads(body.subList(0, body.size() - 1));
    if (accumulations().anyMatch(statement -> read.contains(statement.target()))) {
      prevented = "the program reads the target while it adds to it";
    } else {
      prevented =
          steps.contains(TableStep.TABULATE) || batches != null ? null : "term tables are off";
    }
  }

  /**
   * Tabulates a density whose last statement stores the target.
   *
   * @param batches if given, it gets the likelihood's rows, and the density the inputs to choose
   *     them
   */
  public static TablePlan plan(
      Procedure density,
      CompileSettings settings,
      Set<TableStep> steps,
      @Nullable Batches batches) {
    Tabulation pass = new Tabulation(density, settings, steps, batches);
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
    Procedure result =
        pass.code.withElementKernels(
            pass.rewrite.apply(batches == null ? List.of() : batches.inputs()));
    return new TablePlan(result, pass.reports.terms(), pass.code.operations());
  }

  private Stream<Stmt.Accumulate> accumulations() {
    return statements.stream()
        .map(StmtOccurrences::source)
        .filter(Stmt.Accumulate.class::isInstance)
        .map(Stmt.Accumulate.class::cast);
  }

  private TermReports.Report decide(Stmt.Accumulate source, List<Occurrence> occurrences) {
    long rows = occurrences.size();
    boolean mayBatch = source.role() == Stmt.Role.LIKELIHOOD || source.role() == Stmt.Role.UNKNOWN;
    try {
      List<Summand> summands = Summands.of(forms, occurrences);
      List<Summand> innermost =
          summands.stream().filter(s -> summands.stream().noneMatch(s::surrounds)).toList();
      rows = innermost.stream().mapToLong(this::count).sum();
      if (prevented != null) {
        throw new Obstacle(prevented);
      }
      boolean small =
          source.role() != Stmt.Role.JACOBIAN
              && rows < TableCode.FEWEST_VECTOR_ROWS
              && summands.stream().noneMatch(Summand::readsData);
      if (small || summands.stream().noneMatch(Summand::hasLoop)) {
        requireClosedForms(summands);
        noteGlobal(source, rows, "it is one term, and no sum over rows");
        return new TermReports.Report(rows, rows, Aggregation.Method.NONE, "");
      }
      List<SummandTables> parts = new ArrayList<>();
      for (Summand summand : summands) {
        boolean batched = batches != null && mayBatch && summand.hasLoop() && summand.readsData();
        parts.add(tables(summand, batched, source.role() != Stmt.Role.JACOBIAN));
      }
      return replace(source, parts, innermost);
    } catch (Obstacle obstacle) {
      noteGlobal(source, rows, obstacle.reason());
      return new TermReports.Report(rows, rows, Aggregation.Method.NONE, obstacle.reason());
    }
  }

  /** Throws the obstacle of a term that comes from a loop with no closed form, for the report. */
  private void requireClosedForms(List<Summand> summands) {
    for (Summand summand : summands) {
      if (!summand.hasLoop()) {
        TableBuilder.of(forms, summand, Expr.of(1), false);
      }
    }
  }

  private void noteGlobal(Stmt.Accumulate source, long rows, String reason) {
    if (batches != null && source.role() == Stmt.Role.LIKELIHOOD) {
      batches.note(source.site(), rows, reason);
    }
  }

  private int count(Summand summand) {
    return forms.outermost().within(summand.levels()).count();
  }

  private SummandTables tables(Summand summand, boolean batched, boolean guards) {
    Expr guard =
        guards && count(summand) >= TableCode.FEWEST_VECTOR_ROWS
            ? checks.guard(summand.levels())
            : Expr.of(1);
    return tables(summand, guard, batched);
  }

  private SummandTables tables(Summand summand, Expr guard, boolean batched) {
    boolean fuse = steps.contains(TableStep.FUSE) || batched;
    return SummandTables.whole(summand, TableBuilder.of(forms, summand, guard, fuse), batched)
        .aggregated(steps);
  }

  private TermReports.Report replace(
      Stmt.Accumulate source, List<SummandTables> parts, List<Summand> counted) {
    if (parts.stream().anyMatch(code::gains)) {
      rewrite.remove(source);
      for (SummandTables part : parts) {
        code.write(source, part);
        if (source.role() != Stmt.Role.JACOBIAN
            && count(part.summand()) >= TableCode.FEWEST_VECTOR_ROWS) {
          checks.cover(part.summand().levels());
        }
      }
    }
    TermReports.Report report = new TermReports.Report(0, 0, Aggregation.Method.NONE, "");
    for (SummandTables part : parts) {
      if (counted.contains(part.summand())) {
        int rows = count(part.summand());
        report =
            report.plus(
                new TermReports.Report(
                    rows, part.evaluated(), part.method(), part.whyWhole(steps)));
      }
    }
    return report;
  }

  /** A check that no table guards gets a table of its own, unless it is cheap where it stands. */
  private void replaceChecks(Register target) {
    checks.settled().forEach(rewrite::remove);
    checks.forEachOpen(
        (check, conditions) -> {
          List<SummandTables> parts = guardTables(conditions);
          if (parts != null) {
            Stmt.Accumulate like =
                new Stmt.Accumulate(target, target, Stmt.Role.PRIOR, check.site());
            rewrite.remove(check);
            parts.forEach(part -> code.write(like, part));
          }
        });
  }

  private @Nullable List<SummandTables> guardTables(List<Summand> conditions) {
    List<SummandTables> parts = new ArrayList<>();
    try {
      for (Summand condition : conditions) {
        parts.add(
            tables(new Summand(condition.levels(), Expr.of(0.0)), condition.term().truth(), false));
      }
      return parts;
    } catch (Obstacle _) {
      return null;
    }
  }
}
