package org.alea.ad.passes.scalar;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Stmts;
import org.jspecify.annotations.Nullable;

/** Removes the statements that write only what nothing needs. */
public final class DeadCode {
  private final Map<Location, List<Node>> writers = new HashMap<>();
  private final Set<Location> needed = new HashSet<>();
  private final Deque<Node> work = new ArrayDeque<>();

  /** One occurrence of a statement. */
  private static final class Node {
    private final Stmt statement;
    private final @Nullable Node parent;
    private final List<List<Node>> blocks = new ArrayList<>();
    private boolean live;

    Node(Stmt statement, @Nullable Node parent) {
      this.statement = statement;
      this.parent = parent;
    }
  }

  private DeadCode() {}

  /** What is left of a procedure. */
  public static Procedure apply(Procedure procedure) {
    return procedure.withBody(remove(procedure.body(), procedure.outputs()));
  }

  /** What is left when only the given locations, the checks and the calls' effects matter. */
  public static List<Stmt> remove(List<Stmt> block, Collection<? extends Location> results) {
    DeadCode pass = new DeadCode();
    List<Node> nodes = pass.index(block, null);
    results.forEach(pass::need);
    while (!pass.work.isEmpty()) {
      pass.keep(pass.work.pop());
    }
    return survivors(nodes);
  }

  private List<Node> index(List<Stmt> block, @Nullable Node parent) {
    List<Node> nodes = new ArrayList<>();
    for (Stmt statement : block) {
      Node node = new Node(statement, parent);
      nodes.add(node);
      for (Location written : Dataflow.ownWrites(statement)) {
        writers.computeIfAbsent(written, _ -> new ArrayList<>()).add(node);
      }
      if (statement instanceof Stmt.Check
          || statement instanceof Stmt.Save
          || (statement instanceof Stmt.Call call && call.effect() != Stmt.Effect.NONE)) {
        work.add(node);
      }
      for (List<Stmt> inner : Stmts.blocks(statement)) {
        node.blocks.add(index(inner, node));
      }
    }
    return nodes;
  }

  private void need(Location location) {
    if (needed.add(location)) {
      work.addAll(writers.getOrDefault(location, List.of()));
    }
  }

  private void keep(Node node) {
    if (node.live) {
      return;
    }
    node.live = true;
    Set<Location> reads = new HashSet<>();
    Dataflow.addOwnReads(node.statement, reads);
    reads.forEach(this::need);
    if (node.parent != null) {
      work.add(node.parent);
    }
  }

  private static List<Stmt> survivors(List<Node> nodes) {
    List<Stmt> block = new ArrayList<>();
    for (Node node : nodes) {
      if (node.live) {
        Deque<List<Node>> inner = new ArrayDeque<>(node.blocks);
        block.add(Stmts.mapBlocks(node.statement, _ -> survivors(inner.pop())));
      }
    }
    return block;
  }
}
