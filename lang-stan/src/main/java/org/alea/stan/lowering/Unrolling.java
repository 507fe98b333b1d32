package org.alea.stan.lowering;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.alea.ad.define.Code;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Stmt;
import org.alea.ad.run.Failure;
import org.alea.stan.analysis.FunctionEffects;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.FunctionDefinition;
import org.jspecify.annotations.Nullable;

/**
 * Writes out a short recursion in full. It ends where the sizes, or the ranges of the integer
 * arguments, leave only the base case; one that has not ended within the budget is given up.
 */
final class Unrolling {
  /** Expressions inlined for one call. */
  private static final int BUDGET = 800;

  /** Expressions inlined for all the calls of a procedure, those that were given up included. */
  private static final int TOTAL_BUDGET = 10 * BUDGET;

  private final IdentityHashMap<FunctionDefinition, Boolean> candidates = new IdentityHashMap<>();
  private boolean underWay;
  private int spent;
  private int limit;

  private static final class TooLong extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooLong() {
      super(null, null, false, false);
    }
  }

  boolean isUnderWay() {
    return underWay;
  }

  /** Writes the call and returns its value, or writes nothing and returns null. */
  @Nullable Value attempt(
      LoweringContext context,
      Code code,
      FunctionDefinition function,
      boolean normalized,
      List<Value> given) {
    Supplier<Value> inline =
        () -> {
          Syntax.visit(Objects.requireNonNull(function.body()), _ -> spent++);
          if (spent > limit) {
            throw new TooLong();
          }
          return context.inline(code, function, normalized, given);
        };
    if (underWay) {
      return inline.get();
    }
    if (spent > TOTAL_BUDGET || context.depthIn(function) > 0 || !isRecursive(context, function)) {
      return null;
    }
    List<Value> result = new ArrayList<>();
    Site site = code.site();
    underWay = true;
    limit = spent + BUDGET;
    try {
      List<Stmt> statements = code.capture(() -> result.add(inline.get()));
      statements.forEach(code::emit);
      return result.getFirst();
    } catch (TooLong | Failure _) {
      // A failure may lie on a path that never runs. If it does run, the subroutine reports it.
      code.setSite(site);
      return null;
    } finally {
      underWay = false;
    }
  }

  private boolean isRecursive(LoweringContext context, FunctionDefinition function) {
    return candidates.computeIfAbsent(
        function,
        _ ->
            new FunctionEffects(context.unit.checked().program().functions(), function)
                .isRecursive());
  }
}
