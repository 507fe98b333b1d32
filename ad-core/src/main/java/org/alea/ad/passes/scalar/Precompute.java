package org.alea.ad.passes.scalar;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.run.Failure;

/**
 * Runs once the top-level statements that depend on data alone, checks included, and makes
 * constants of what they leave. If one fails, nothing changes, and every evaluation reports it.
 */
public final class Precompute {
  private final List<Stmt> body;
  private final List<Set<Location>> reads = new ArrayList<>();
  private final List<Set<Location>> writes = new ArrayList<>();
  private final boolean[] varies;
  private final Set<Location> varying = new HashSet<>();
  private final Map<Location, Buffer> results = new HashMap<>();

  private Precompute(Procedure procedure) {
    body = procedure.body();
    varies = new boolean[body.size()];
    varying.addAll(procedure.inputs());
    varying.addAll(procedure.outputs());
    for (int i = 0; i < body.size(); i++) {
      List<Stmt> one = List.of(body.get(i));
      reads.add(Dataflow.reads(one));
      writes.add(Dataflow.writes(one));
      int at = i;
      Stmts.visit(one, statement -> varies[at] |= mustRepeat(statement));
    }
  }

  /** Takes a function that runs a procedure with no inputs, and gives its outputs as constants. */
  public static Procedure apply(Procedure procedure, Function<Procedure, List<Buffer>> runner) {
    Precompute pass = new Precompute(procedure);
    int known;
    do {
      known = pass.varying.size();
      pass.spread();
    } while (pass.varying.size() > known);
    try {
      pass.run(runner);
    } catch (Failure failure) {
      return procedure;
    }
    return procedure.withBody(pass.remainder());
  }

  private static boolean mustRepeat(Stmt statement) {
    return statement instanceof Stmt.Accumulate
        || (statement instanceof Stmt.Call call && call.effect() == Stmt.Effect.ACTS);
  }

  /** A location can be a constant only if all its writes come before a varying statement's read. */
  private void spread() {
    Set<Location> observed = new HashSet<>();
    for (int i = 0; i < body.size(); i++) {
      for (Location read : reads.get(i)) {
        varies[i] |= varying.contains(read);
      }
      for (Location written : writes.get(i)) {
        varies[i] |= varying.contains(written) || observed.contains(written);
      }
      if (varies[i]) {
        varying.addAll(writes.get(i));
        observed.addAll(reads.get(i));
      }
    }
  }

  private void run(Function<Procedure, List<Buffer>> runner) {
    List<Stmt> fixed = new ArrayList<>();
    Set<Location> wanted = new LinkedHashSet<>();
    for (int i = 0; i < body.size(); i++) {
      if (varies[i]) {
        wanted.addAll(reads.get(i));
      } else {
        fixed.add(body.get(i));
      }
    }
    if (fixed.isEmpty()) {
      return;
    }
    wanted.removeAll(varying);
    List<Buffer> outputs = new ArrayList<>();
    for (Location location : wanted) {
      outputs.add(location instanceof Buffer buffer ? buffer : box((Register) location, fixed));
    }
    List<Buffer> values = runner.apply(new Procedure("data", List.of(), outputs).define(fixed));
    int next = 0;
    for (Location location : wanted) {
      results.put(location, values.get(next++));
    }
  }

  private static Buffer box(Register register, List<Stmt> block) {
    Buffer box = new Buffer(register.name(), register.isInteger(), 1);
    block.add(new Stmt.Store(box, Expr.of(0), register));
    return box;
  }

  private List<Stmt> remainder() {
    List<Stmt> rest = new ArrayList<>();
    for (int i = 0; i < body.size(); i++) {
      if (varies[i]) {
        rest.add(body.get(i));
      }
    }
    return Stmts.replace(
        Stmts.rewrite(rest, Graphs.rewriting(this::constant)), this::withConstantInputs);
  }

  private Expr constant(Expr node) {
    if (node instanceof Register register && results.containsKey(register)) {
      return results.get(register).at(Expr.of(0));
    }
    if (node instanceof Load load && results.containsKey(load.buffer())) {
      return results.get(load.buffer()).at(load.position());
    }
    return node;
  }

  private List<Stmt> withConstantInputs(Stmt statement) {
    if (statement instanceof Stmt.While loop && results.containsKey(loop.condition())) {
      return List.of(new Stmt.Assign(loop.condition(), constant(loop.condition())), loop);
    }
    if (!(statement instanceof Stmt.Call call)) {
      return List.of(statement);
    }
    List<Slice> inputs = new ArrayList<>();
    for (Slice input : call.inputs()) {
      Buffer buffer = results.getOrDefault(input.buffer(), input.buffer());
      inputs.add(new Slice(buffer, input.offset(), input.length()));
    }
    return List.of(Stmts.withInputs(call, inputs));
  }
}
