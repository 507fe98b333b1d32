package org.alea.ad.passes.scalar;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Stmts;

/** Replaces a buffer that is only ever used at constant positions by one register for each. */
public final class Scalarize {
  private final Set<Buffer> inMemory = new HashSet<>();
  private final Map<Expr, Register> registers = new HashMap<>();

  private Scalarize() {}

  public static Procedure apply(Procedure procedure) {
    Scalarize pass = new Scalarize();
    pass.inMemory.addAll(procedure.inputs());
    pass.inMemory.addAll(procedure.outputs());
    Stmts.visit(procedure.body(), pass::findUses);
    List<Stmt> loaded = Stmts.rewrite(procedure.body(), Graphs.rewriting(pass::replaceLoad));
    return procedure.withBody(Stmts.replace(loaded, pass::replaceWrite));
  }

  private void findUses(Stmt statement) {
    if (statement instanceof Stmt.Store store && store.position().intOr(-1) < 0) {
      inMemory.add(store.buffer());
    } else if (statement instanceof Stmt.Call call) {
      call.inputs().forEach(input -> inMemory.add(input.buffer()));
      inMemory.addAll(call.outputs());
    }
    for (Expr expression : Stmts.expressions(statement)) {
      for (Expr node : Graphs.nodes(expression)) {
        if (node instanceof Load load && load.position().intOr(-1) < 0) {
          inMemory.add(load.buffer());
        }
      }
    }
  }

  private boolean replaces(Buffer buffer) {
    return !buffer.isConstant() && !inMemory.contains(buffer);
  }

  private Expr replaceLoad(Expr node) {
    return node instanceof Load load && replaces(load.buffer()) ? register(load) : node;
  }

  private List<Stmt> replaceWrite(Stmt statement) {
    if (statement instanceof Stmt.Store store && replaces(store.buffer())) {
      return List.of(new Stmt.Assign(register(store.buffer().at(store.position())), store.value()));
    }
    boolean gone = statement instanceof Stmt.Allocate allocate && replaces(allocate.buffer());
    return gone ? List.of() : List.of(statement);
  }

  private Register register(Expr element) {
    return registers.computeIfAbsent(element, _ -> new Register("", element.isInteger()));
  }
}
