package org.alea.ad.passes.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.scalar.DeadCode;
import org.alea.ad.passes.table.symbolic.ClosedForms;

/** The changes to a density: statements to take out, and code to run in their place at its end. */
final class Rewrite {
  private final Procedure density;
  private final ClosedForms forms;
  private final Set<Stmt> removed = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Stmt> added = new ArrayList<>();

  Rewrite(Procedure density, ClosedForms forms) {
    this.density = density;
    this.forms = forms;
  }

  void remove(Stmt statement) {
    removed.add(statement);
  }

  /** Adds code whose results later additions read. */
  void add(List<Stmt> code) {
    added.addAll(code);
  }

  /** Adds to the target, in the role of a statement, what some code adds to a register. */
  void add(Stmt.Accumulate like, Expr factor, Function<Register, List<Stmt>> code) {
    Register total = new Register("", false);
    added.add(new Stmt.Assign(total, Expr.of(0.0)));
    added.addAll(code.apply(total));
    added.add(new Stmt.Accumulate(like.target(), factor.times(total), like.role(), like.site()));
  }

  /**
   * The new density, with further inputs. Its last statement, which stores the target, stays so.
   */
  Procedure apply(List<Buffer> moreInputs) {
    if (removed.isEmpty() && moreInputs.isEmpty()) {
      return density;
    }
    Map<Integer, List<Stmt>> copies = forms.copies();
    List<Stmt> body = new ArrayList<>();
    for (int at = 0; at < density.body().size() - 1; at++) {
      body.addAll(
          Stmts.replace(
              List.of(density.body().get(at)), s -> removed.contains(s) ? List.of() : List.of(s)));
      body.addAll(copies.getOrDefault(at, List.of()));
    }
    body.addAll(added);
    body.add(density.body().getLast());
    List<Buffer> inputs = Stream.concat(density.inputs().stream(), moreInputs.stream()).toList();
    return new Procedure("density", inputs, density.outputs())
        .define(DeadCode.remove(body, density.outputs()));
  }
}
