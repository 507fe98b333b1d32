package org.alea.ad.ir.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;

/** Copies code, with new variables and counters for all that it writes. */
public final class Renaming {
  private final Map<Object, Object> names = new HashMap<>();
  private final UnaryOperator<Expr> expressions = Graphs.rewriting(this::renamed);

  private Renaming() {}

  /** The copy of code without factors. It shares some locations with the original. */
  public static List<Stmt> of(List<Stmt> block, Set<? extends Location> shared) {
    Renaming renaming = new Renaming();
    for (Location written : Dataflow.writes(block)) {
      if (!shared.contains(written)) {
        renaming.names.put(
            written,
            switch (written) {
              case Register it -> new Register(it.name(), it.isInteger());
              case Buffer it -> new Buffer(it.name(), it.isInteger(), it.length());
            });
      }
    }
    return renaming.copy(block);
  }

  @SuppressWarnings("unchecked") // Each name is of its original's class.
  private <T> T name(T original) {
    return (T) names.getOrDefault(original, original);
  }

  private Expr renamed(Expr node) {
    return node instanceof Load it ? name(it.buffer()).at(it.position()) : name(node);
  }

  private List<Stmt> copy(List<Stmt> block) {
    return block.stream()
        .map(statement -> copy(Stmts.mapExpressions(statement, expressions)))
        .toList();
  }

  private Stmt copy(Stmt statement) {
    return switch (statement) {
      case Stmt.Assign it -> new Stmt.Assign(name(it.register()), it.value());
      case Stmt.Store it -> new Stmt.Store(name(it.buffer()), it.position(), it.value());
      case Stmt.Allocate it -> new Stmt.Allocate(name(it.buffer()), it.length());
      case Stmt.Accumulate it ->
          new Stmt.Accumulate(name(it.target()), it.term(), it.role(), it.site());
      case Stmt.While it -> new Stmt.While(name(it.condition()), copy(it.body()));
      case Stmt.For it -> {
        names.computeIfAbsent(it.index(), _ -> new Index(it.from(), it.until()));
        yield new Stmt.For(name(it.index()), it.from(), it.until(), copy(it.body()));
      }
      case Stmt.Call it ->
          new Stmt.Call(
              it.name(),
              it.kernel(),
              it.numbers(),
              it.inputs().stream()
                  .map(input -> new Slice(name(input.buffer()), input.offset(), input.length()))
                  .toList(),
              it.outputs().stream().map(this::name).toList(),
              it.outputLengths(),
              it.effect(),
              it.site());
      default -> Stmts.mapBlocks(statement, this::copy);
    };
  }
}
