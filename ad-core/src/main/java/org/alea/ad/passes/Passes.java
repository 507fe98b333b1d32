package org.alea.ad.passes;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Procedure;
import org.alea.ad.passes.scalar.DeadCode;
import org.alea.ad.passes.scalar.Precompute;
import org.alea.ad.passes.scalar.Scalarize;
import org.alea.ad.passes.scalar.Unroll;
import org.alea.ad.passes.table.TableStep;
import org.alea.api.InputException;

/** The passes, in the order in which they run. Only this class reads which are disabled. */
public final class Passes {
  /** Sums integer parameters out. A program that has any can't do without it. */
  public static final Pass MARGINALIZE = new Pass.Choice("marginalize");

  /** Samples latent parameters in coordinates that warm-up learns. */
  public static final Pass REPARAMETERIZE = new Pass.Choice("reparameterize");

  /** Shares a large table or product among threads. */
  public static final Pass PARALLELIZE = new Pass.Choice("parallelize");

  /** Moves out of a loop what it does not change. */
  public static final Pass HOIST = new Pass.Choice("hoist");

  /** Differentiates the small functions that solvers call in one pass, and not row by row. */
  public static final Pass FORWARD_MODE = new Pass.Choice("forward-mode");

  private static final List<Pass> ORDER =
      List.of(
          MARGINALIZE,
          REPARAMETERIZE,
          new Pass.OfDensity("precompute", Precompute::apply),
          new Pass.OfTables("tabulate", TableStep.TABULATE),
          new Pass.OfTables("fuse", TableStep.FUSE),
          new Pass.OfTables("aggregate", TableStep.AGGREGATE),
          new Pass.OfTables("sufficient-statistics", TableStep.SUFFICIENT_STATISTICS),
          new Pass.OfTables("memoize", TableStep.MEMOIZE),
          new Pass.OfTables("vectorize", TableStep.VECTORIZE),
          PARALLELIZE,
          new Pass.OfProcedures("dead-code", DeadCode::apply),
          new Pass.OfProcedures("unroll", Unroll::apply),
          new Pass.OfProcedures("scalarize", Scalarize::apply),
          HOIST,
          FORWARD_MODE);

  /** For an engine that takes a program as it was written. */
  public static final Passes NONE = new Passes(List.of());

  private final List<Pass> enabled;

  private Passes(List<Pass> enabled) {
    this.enabled = enabled;
  }

  /** The name of every pass, in order. */
  public static List<String> names() {
    List<String> names = new ArrayList<>();
    for (Pass pass : ORDER) {
      names.add(pass.name());
    }
    return names;
  }

  /** Every pass but the named ones. */
  public static Passes allBut(Collection<String> names) {
    List<Pass> passes = new ArrayList<>(ORDER);
    for (String name : names) {
      passes.remove(ORDER.get(place(name)));
    }
    return new Passes(passes);
  }

  private static int place(String name) {
    int place = names().indexOf(name);
    if (place < 0) {
      throw new InputException(
          "no pass is named '" + name + "'; the passes are " + String.join(", ", names()));
    }
    return place;
  }

  /** Those of these passes that run no later than the named one. */
  public Passes upTo(String name) {
    List<Pass> passes = new ArrayList<>(enabled);
    passes.retainAll(ORDER.subList(0, place(name) + 1));
    return new Passes(passes);
  }

  public boolean has(Pass pass) {
    return enabled.contains(pass);
  }

  /** Runs the passes that come before a density's tables. */
  public Procedure beforeTables(Procedure density, Function<Procedure, List<Buffer>> runner) {
    Procedure code = density;
    for (Pass pass : enabled) {
      code = pass instanceof Pass.OfDensity it ? it.rewrite().apply(code, runner) : code;
    }
    return code;
  }

  /** The steps by which tables are made. */
  public Set<TableStep> tableSteps() {
    Set<TableStep> steps = EnumSet.noneOf(TableStep.class);
    for (Pass pass : enabled) {
      if (pass instanceof Pass.OfTables it) {
        steps.add(it.step());
      }
    }
    return steps;
  }

  /** Runs the passes that every procedure goes through before it is differentiated. */
  public Procedure tidy(Procedure procedure) {
    Procedure code = procedure;
    for (Pass pass : enabled) {
      code = pass instanceof Pass.OfProcedures it ? it.rewrite().apply(code) : code;
    }
    return code;
  }
}
