package org.alea.ad.model;

import java.util.IdentityHashMap;
import java.util.List;
import org.alea.ad.engine.DeepStack;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.Pass;
import org.alea.ad.passes.scalar.Precompute;
import org.alea.ad.passes.table.Batches;
import org.alea.ad.passes.table.TablePlan;
import org.alea.ad.passes.table.Tabulation;
import org.jspecify.annotations.Nullable;

/** The forms of one model's log density, each derived when it is first asked for. */
final class Densities {
  private final Procedure lowered;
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

  Densities(Procedure lowered, Compiler compiler) {
    this.lowered = lowered;
    this.compiler = compiler;
  }

  synchronized Procedure get(Form form, boolean jacobian) {
    Procedure density =
        switch (form) {
          case AS_WRITTEN -> precomputed();
          case IN_TABLES -> has(Pass.TABULATE) ? plan().density() : precomputed();
          case IN_BATCHES -> batched().density();
        };
    return jacobian ? density : withoutJacobian.computeIfAbsent(density, Densities::dropJacobian);
  }

  synchronized TablePlan plan() {
    if (plan == null) {
      plan = tabulate(null);
    }
    return plan;
  }

  synchronized Batches batches() {
    return batched().batches();
  }

  /** Whether some rows run in column kernels, which compute both sides of each choice. */
  boolean hasKernels() {
    return has(Pass.TABULATE) && plan().kernelOperations() > 0;
  }

  private boolean has(Pass pass) {
    return compiler.passes().contains(pass);
  }

  private Procedure precomputed() {
    if (precomputed == null) {
      precomputed =
          has(Pass.PRECOMPUTE)
              ? DeepStack.call(() -> Precompute.apply(lowered, compiler::run))
              : lowered;
    }
    return precomputed;
  }

  private Batched batched() {
    if (batched == null) {
      Batches batches = new Batches();
      batched = new Batched(batches, tabulate(batches).density());
    }
    return batched;
  }

  private TablePlan tabulate(@Nullable Batches batches) {
    Procedure density = precomputed();
    return DeepStack.call(
        () -> Tabulation.plan(density, compiler.settings(), compiler.passes(), batches));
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
