package org.alea.ad.derivative.reverse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Activity;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Stmts;
import org.jspecify.annotations.Nullable;

/**
 * Gives each real operation, and each read of a variable, a temporary that is assigned once. Equal
 * values share one, each is computed outside the loops that do not change it, and an active one has
 * its partials computed beside it. Small integer expressions stay as trees over temporaries.
 */
final class Flattener {
  private static final int LARGEST_TREE = 16;

  private final Set<Location> activeLocations;
  private final boolean hoist;
  private final Map<Register, Temporary> temporaries = new HashMap<>();
  private final Map<Index, Integer> indexDepths = new HashMap<>();
  private final Map<Location, Integer> versions = new HashMap<>();
  private final IdentityHashMap<Stmt, BlockScope> loopBodies = new IdentityHashMap<>();
  private final Set<Register> readVariables = new HashSet<>();
  private final BlockScope root = new BlockScope(null, false, Set.of());
  private BlockScope scope = root;
  private int latestVersion;

  /**
   * What is known of a temporary. It has partials once the program, not just a partial, uses it.
   */
  static final class Temporary {
    final Expr definition;
    final BlockScope scope;
    final boolean active;
    @Nullable List<Expr> partials;

    Temporary(Expr definition, BlockScope scope, boolean active) {
      this.definition = definition;
      this.scope = scope;
      this.active = active;
    }
  }

  Flattener(List<Stmt> body, Set<Location> activeLocations, boolean hoist) {
    this.activeLocations = activeLocations;
    this.hoist = hoist;
    body.forEach(this::add);
  }

  BlockScope root() {
    return root;
  }

  BlockScope body(Stmt loop) {
    return Objects.requireNonNull(loopBodies.get(loop));
  }

  @Nullable Temporary temporary(Expr atom) {
    return atom instanceof Register register ? temporaries.get(register) : null;
  }

  Set<Register> temporaries() {
    return temporaries.keySet();
  }

  /** Whether a variable is ever read, other than through a temporary that was just put in it. */
  boolean isRead(Register variable) {
    return readVariables.contains(variable);
  }

  boolean isActive(Expr atom) {
    Temporary temporary = temporary(atom);
    return temporary != null && temporary.active;
  }

  private void add(Stmt original) {
    if (original instanceof Stmt.Accumulate s) {
      add(new Stmt.Assign(s.target(), s.target().plus(s.term())));
      return;
    }
    Stmt statement = Stmts.mapExpressions(original, flattening(true));
    switch (statement) {
      case Stmt.Assign s -> write(s, s.register(), s.register(), s.value());
      case Stmt.Store s -> write(s, s.buffer(), s.buffer().at(s.position()), s.value());
      case Stmt.For s -> addLoop(s, s.body());
      case Stmt.While s -> addLoop(s, s.body());
      case Stmt.If s -> addBranch(s);
      case Stmt.Check s -> addCheck(s);
      default -> {
        scope.statements.add(statement);
        Dataflow.ownWrites(statement).forEach(this::outdate);
      }
    }
  }

  private void write(Stmt statement, Location location, Expr read, Expr value) {
    scope.statements.add(statement);
    outdate(location);
    scope.remember(read, version(location), value);
  }

  private void addLoop(Stmt loop, List<Stmt> body) {
    if (loop instanceof Stmt.For counted) {
      if (counted.until().le(counted.from()).is(1)) {
        return;
      }
      indexDepths.put(counted.index(), scope.depth + 1);
    }
    Set<Location> writes = Dataflow.writes(body);
    writes.forEach(this::outdate);
    BlockScope inner = nested(body, true, writes);
    Stmt flat = Stmts.mapBlocks(loop, _ -> inner.statements);
    loopBodies.put(flat, inner);
    scope.statements.add(flat);
    writes.forEach(this::outdate);
  }

  private void addBranch(Stmt.If branch) {
    if (branch.condition() instanceof Constant known) {
      (known.is(0) ? branch.otherwise() : branch.then()).forEach(this::add);
      return;
    }
    Set<Location> writes = Dataflow.writes(List.of(branch));
    Map<Location, Integer> before = new HashMap<>();
    writes.forEach(location -> before.put(location, version(location)));
    BlockScope then = nested(branch.then(), false, writes);
    versions.putAll(before);
    BlockScope otherwise = nested(branch.otherwise(), false, writes);
    scope.statements.add(new Stmt.If(branch.condition(), then.statements, otherwise.statements));
    writes.forEach(this::outdate);
  }

  private void addCheck(Stmt.Check check) {
    if (!check.condition().is(1) && scope.find(check.condition(), -1) == null) {
      scope.statements.add(check);
      scope.remember(check.condition(), -1, check.condition());
    }
  }

  private BlockScope nested(List<Stmt> block, boolean loop, Set<Location> writes) {
    BlockScope outer = scope;
    BlockScope inner = new BlockScope(outer, loop, writes);
    scope = inner;
    block.forEach(this::add);
    scope = outer;
    return inner;
  }

  private void outdate(Location location) {
    versions.put(location, ++latestVersion);
  }

  private int version(Location location) {
    return versions.getOrDefault(location, 0);
  }

  private UnaryOperator<Expr> flattening(boolean withPartials) {
    return Graphs.rewriting(
        node -> {
          Expr atom = atom(node);
          if (withPartials) {
            linearize(atom);
          }
          return atom;
        });
  }

  /** The temporary, constant or integer tree for a node whose operands are already such. */
  private Expr atom(Expr node) {
    if (node instanceof Constant || node instanceof Index || temporary(node) != null) {
      return node;
    }
    Location location = location(node);
    if (location == null && node.isInteger() && size(node) <= LARGEST_TREE) {
      return node;
    }
    int version = location == null ? 0 : version(location);
    Expr known = scope.find(node, version);
    if (known != null) {
      return known;
    }
    BlockScope home = hoist ? scope.home(neededDepth(node)) : scope;
    Register register = new Register(node);
    temporaries.put(register, new Temporary(node, home, dependsOnActive(node, location)));
    home.statements.add(new Stmt.Assign(register, node));
    home.remember(node, version, register);
    if (node instanceof Register variable) {
      readVariables.add(variable);
    }
    return register;
  }

  private static @Nullable Location location(Expr node) {
    if (node instanceof Load load && !load.buffer().isConstant()) {
      return load.buffer();
    }
    return node instanceof Register variable ? variable : null;
  }

  private static int size(Expr tree) {
    int size = 1;
    for (Expr operand : tree.operands()) {
      size += size(operand);
    }
    return size;
  }

  private boolean dependsOnActive(Expr node, @Nullable Location location) {
    if (location != null) {
      return activeLocations.contains(location);
    }
    return Activity.transmits(node) && node.operands().stream().anyMatch(this::isActive);
  }

  /** A load that a check or a branch may be guarding stays where it is. */
  private int neededDepth(Expr node) {
    Temporary temporary = temporary(node);
    if (temporary != null) {
      return temporary.scope.depth;
    }
    if (node instanceof Load load && !load.isSafe()) {
      return scope.depth;
    }
    Location location = location(node);
    int depth = location == null ? 0 : scope.depthOfWrites(location);
    if (node instanceof Index index) {
      depth = indexDepths.getOrDefault(index, 0);
    }
    for (Expr operand : node.operands()) {
      depth = Math.max(depth, neededDepth(operand));
    }
    return depth;
  }

  private void linearize(Expr atom) {
    Temporary temporary = temporary(atom);
    if (temporary == null
        || !temporary.active
        || temporary.partials != null
        || !(temporary.definition instanceof Apply apply)) {
      return;
    }
    BlockScope user = scope;
    scope = temporary.scope;
    UnaryOperator<Expr> flatten = flattening(false);
    List<Expr> partials = new ArrayList<>();
    for (int i = 0; i < apply.operands().size(); i++) {
      boolean needed = isActive(apply.operand(i));
      partials.add(needed ? flatten.apply(apply.operation().partial(apply, i)) : Expr.of(0.0));
    }
    temporary.partials = partials;
    scope = user;
  }
}
