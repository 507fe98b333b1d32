package org.alea.ad.derivative.reverse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Stmt;
import org.jspecify.annotations.Nullable;

/** A block that is being flattened, with the values that are known in it. */
final class BlockScope {
  final @Nullable BlockScope parent;
  final int depth;
  final boolean loop;
  final Set<Location> writes;
  final List<Stmt> statements = new ArrayList<>();
  private final Map<Key, Expr> values = new HashMap<>();

  /** An expression over temporaries, and the version of the location that it reads, if any. */
  private static final class Key {
    private final Expr expression;
    private final int version;

    Key(Expr expression, int version) {
      this.expression = expression;
      this.version = version;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key that
          && version == that.version
          && expression.equals(that.expression);
    }

    @Override
    public int hashCode() {
      return expression.hashCode() * 31 + version;
    }
  }

  /** Takes what the statement that holds this block writes. */
  BlockScope(@Nullable BlockScope parent, boolean loop, Set<Location> writes) {
    this.parent = parent;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.loop = loop;
    this.writes = writes;
  }

  @Nullable Expr find(Expr expression, int version) {
    Key key = new Key(expression, version);
    for (BlockScope scope = this; scope != null; scope = scope.parent) {
      Expr value = scope.values.get(key);
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  void remember(Expr expression, int version, Expr value) {
    values.put(new Key(expression, version), value);
  }

  /** The depth of the innermost block whose statement writes the location. */
  int depthOfWrites(Location location) {
    return parent == null || writes.contains(location) ? depth : parent.depthOfWrites(location);
  }

  /**
   * Where to compute what needs the given depth: outside as many loops as that allows, and outside
   * a branch only for the sake of a loop.
   */
  BlockScope home(int neededDepth) {
    BlockScope home = this;
    for (BlockScope scope = this; scope.parent != null && scope.depth > neededDepth; ) {
      home = scope.loop ? scope.parent : home;
      scope = scope.parent;
    }
    return home;
  }

  /** The innermost loop body, or the procedure's: the unit in which values are saved. */
  BlockScope iteration() {
    return loop || parent == null ? this : parent.iteration();
  }
}
