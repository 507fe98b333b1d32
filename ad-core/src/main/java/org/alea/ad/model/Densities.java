package org.alea.ad.model;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.alea.ad.engine.DeepStack;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.ir.analysis.Work;
import org.alea.ad.passes.Passes;
import org.alea.ad.passes.table.Batches;
import org.alea.ad.passes.table.TablePlan;
import org.alea.ad.passes.table.TableStep;
import org.alea.ad.passes.table.Tabulation;
import org.jspecify.annotations.Nullable;

/** The forms of one model's log density, each derived when it is first asked for. */
final class Densities {
  private static final double WORTH_MERGING = 300_000;

  private final Procedure lowered;
  private final Supplier<Procedure> classified;
  private final Compiler compiler;
  private final IdentityHashMap<Procedure, Procedure> withoutJacobian = new IdentityHashMap<>();
  private @Nullable Procedure precomputed;
  private @Nullable TablePlan plan;
  private @Nullable Batched batched;

  /** How the likelihood's rows are evaluated. */
  enum Form {
    AS_WRITTEN,
    IN_TABLES,
    IN_BATCHES
  }

  private record Batched(Batches batches, Procedure density) {}

  /** Takes the density, and one whose additions to the target have their roles. */
  Densities(Procedure lowered, Supplier<Procedure> classified, Compiler compiler) {
    this.lowered = lowered;
    this.classified = classified;
    this.compiler = compiler;
  }

  synchronized Procedure get(Form form, boolean jacobian) {
    Procedure density =
        switch (form) {
          case AS_WRITTEN -> precomputed();
          case IN_TABLES -> hasTables() ? plan().density() : precomputed();
          case IN_BATCHES -> batched().density();
        };
    return jacobian ? density : withoutJacobian.computeIfAbsent(density, Densities::dropJacobian);
  }

  synchronized TablePlan plan() {
    if (plan == null) {
      plan = tabulate(precomputed(), compiler.passes(), null);
    }
    return plan;
  }

  synchronized Batches batches() {
    return batched().batches();
  }

  /** Whether some rows run in column kernels, which compute both sides of each choice. */
  boolean hasKernels() {
    return hasTables() && plan().kernelOperations() > 0;
  }

  private boolean hasTables() {
    return compiler.passes().tableSteps().contains(TableStep.TABULATE);
  }

  /** A density in scalar code. A large one has its identical rows merged. */
  Procedure withoutKernels(Procedure density) {
    if (Work.operations(density.body()) < WORTH_MERGING) {
      return density;
    }
    Passes merging = Passes.allBut(List.of()).upTo("sufficient-statistics");
    return tabulate(beforeTables(density, merging), merging, null).density();
  }

  /** The density after some passes. */
  Procedure after(Passes passes) {
    Procedure density = beforeTables(lowered, passes);
    boolean tables = passes.tableSteps().contains(TableStep.TABULATE);
    return DeepStack.call(
        () -> passes.tidy(tables ? tabulate(density, passes, null).density() : density));
  }

  private Procedure precomputed() {
    if (precomputed == null) {
      precomputed = beforeTables(lowered, compiler.passes());
    }
    return precomputed;
  }

  private Procedure beforeTables(Procedure density, Passes passes) {
    return DeepStack.call(() -> passes.beforeTables(density, compiler::run));
  }

  private Batched batched() {
    if (batched == null) {
      Batches batches = new Batches();
      Procedure density = beforeTables(classified.get(), compiler.passes());
      batched = new Batched(batches, tabulate(density, compiler.passes(), batches).density());
    }
    return batched;
  }

  private TablePlan tabulate(Procedure density, Passes passes, @Nullable Batches batches) {
    return DeepStack.call(
        () -> Tabulation.plan(density, compiler.settings(), passes.tableSteps(), batches));
  }

  private static Procedure dropJacobian(Procedure density) {
    return DeepStack.call(
        () ->
            density.withBody(
                Stmts.replace(density.body(), s -> isJacobian(s) ? List.of() : List.of(s))));
  }

  private static boolean isJacobian(Stmt statement) {
    return statement instanceof Stmt.Accumulate sum && sum.role() == Stmt.Role.JACOBIAN;
  }
}
