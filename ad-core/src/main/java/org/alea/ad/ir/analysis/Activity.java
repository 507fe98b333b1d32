package org.alea.ad.ir.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;

/** Finds the real locations that may depend smoothly on a procedure's inputs. */
public final class Activity {
  private final Map<Location, List<Location>> flows = new HashMap<>();

  private Activity() {}

  /** The locations that need adjoints. Every real input and output is among them. */
  public static Set<Location> of(Procedure procedure) {
    List<Location> roots = new ArrayList<>(procedure.inputs());
    roots.addAll(procedure.outputs());
    return from(roots, procedure.body());
  }

  /** The real roots, and the locations that may depend smoothly on them. */
  public static Set<Location> from(List<? extends Location> roots, List<Stmt> body) {
    Activity activity = new Activity();
    Stmts.visit(body, activity::addFlows);
    Deque<Location> work = new ArrayDeque<>(roots);
    Set<Location> active = new HashSet<>();
    while (!work.isEmpty()) {
      Location next = work.pop();
      if (!next.isInteger() && active.add(next)) {
        work.addAll(activity.flows.getOrDefault(next, List.of()));
      }
    }
    return active;
  }

  /** Whether a derivative can pass through this node from its operands. */
  public static boolean transmits(Expr node) {
    return node instanceof Apply apply && !apply.isInteger() && !apply.is(Op.DETACH);
  }

  private void addFlows(Stmt statement) {
    switch (statement) {
      case Stmt.Assign s -> addFlows(s.value(), s.register(), new HashSet<>());
      case Stmt.Store s -> addFlows(s.value(), s.buffer(), new HashSet<>());
      case Stmt.Accumulate s -> addFlows(s.term(), s.target(), new HashSet<>());
      case Stmt.Call s -> {
        for (Slice input : s.inputs()) {
          for (Buffer output : s.outputs()) {
            addFlow(input.buffer(), output);
          }
        }
      }
      default -> {}
    }
  }

  private void addFlows(Expr node, Location to, Set<Expr> seen) {
    if (node.isStatic() || !seen.add(node)) {
      return;
    }
    if (node instanceof Register register) {
      addFlow(register, to);
    } else if (node instanceof Load load) {
      addFlow(load.buffer(), to);
    } else if (transmits(node)) {
      for (Expr operand : node.operands()) {
        addFlows(operand, to, seen);
      }
    }
  }

  private void addFlow(Location from, Location to) {
    flows.computeIfAbsent(from, _ -> new ArrayList<>()).add(to);
  }
}
