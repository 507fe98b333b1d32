package org.alea.ad.derivative.forward;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Activity;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.ir.analysis.Work;
import org.alea.ad.run.Directions;

/** Writes the procedure that computes another's outputs and their directional derivatives. */
public final class ForwardMode {
  /** Each direction is written out, so this bounds the directions times the code's size. */
  private static final int MOST_NODES = 6000;

  private final Procedure procedure;
  private final Directions directions;
  private final List<Tangents> all;
  private final List<Stmt> body = new ArrayList<>();

  private ForwardMode(Procedure procedure, Directions directions, List<Tangents> all) {
    this.procedure = procedure;
    this.directions = directions;
    this.all = all;
  }

  /**
   * The new procedure, unless it would be large, a length is not known, or a kernel is in the way.
   */
  public static Optional<Procedure> of(Procedure procedure, Directions directions) {
    List<Buffer> roots = new ArrayList<>();
    long count = directions.leading();
    for (int input : directions.seeded()) {
      roots.add(procedure.inputs().get(input));
      count += roots.getLast().length();
    }
    if (directions.carried() != Directions.NONE) {
      roots.add(procedure.inputs().get(directions.carried()));
    }
    long size = Work.size(procedure.body());
    for (Buffer edge : Stream.concat(roots.stream(), procedure.outputs().stream()).toList()) {
      size += edge.length() == Buffer.DYNAMIC ? MOST_NODES : edge.length();
    }
    if (size >= MOST_NODES || count * size > MOST_NODES) {
      return Optional.empty();
    }
    Set<Location> active = Activity.from(roots, procedure.body());
    if (needsKernel(procedure.body(), active)) {
      return Optional.empty();
    }
    List<Tangents> all = Stream.generate(() -> new Tangents(active)).limit(count).toList();
    return Optional.of(new ForwardMode(procedure, directions, all).write());
  }

  /** Kernels have adjoints alone. */
  private static boolean needsKernel(List<Stmt> block, Set<Location> active) {
    for (Stmt statement : block) {
      if (statement instanceof Stmt.Call call
          && call.outputs().stream().anyMatch(active::contains)) {
        return true;
      }
      if (Stmts.blocks(statement).stream().anyMatch(inner -> needsKernel(inner, active))) {
        return true;
      }
    }
    return false;
  }

  private Procedure write() {
    List<Buffer> inputs = new ArrayList<>(procedure.inputs());
    if (directions.carried() != Directions.NONE) {
      inputs.set(directions.carried(), unpack(inputs.get(directions.carried())));
    }
    seed();
    body.addAll(Stmts.replace(procedure.body(), this::withTangents));
    List<Buffer> outputs = procedure.outputs().stream().map(this::pack).toList();
    return new Procedure(procedure.name(), inputs, outputs).define(body);
  }

  private List<Stmt> withTangents(Stmt statement) {
    List<Stmt> statements = new ArrayList<>();
    all.forEach(tangents -> statements.addAll(tangents.before(statement)));
    statements.add(statement);
    return statements;
  }

  /** Fills a former input, and its twins, from the wide input that this returns. */
  private Buffer unpack(Buffer narrow) {
    Buffer wide = widened(narrow);
    for (int block = 0; block <= all.size(); block++) {
      int start = block * narrow.length();
      fill(block == 0 ? narrow : all.get(block - 1).twin(narrow), i -> wide.at(Expr.of(start + i)));
    }
    return wide;
  }

  private void seed() {
    int first = directions.leading();
    for (int position : directions.seeded()) {
      Buffer input = procedure.inputs().get(position);
      for (int direction = 0; direction < all.size(); direction++) {
        int moving = direction - first;
        fill(all.get(direction).twin(input), i -> Expr.of(i == moving ? 1.0 : 0.0));
      }
      first += input.length();
    }
  }

  private Buffer pack(Buffer narrow) {
    Buffer wide = widened(narrow);
    int n = narrow.length();
    fill(
        wide,
        i -> {
          Expr value = narrow.at(Expr.of(i % n));
          return i < n ? value : all.get(i / n - 1).of(value);
        });
    return wide;
  }

  private Buffer widened(Buffer narrow) {
    return new Buffer(narrow.name(), false, narrow.length() * (1 + all.size()));
  }

  private void fill(Buffer buffer, IntFunction<Expr> element) {
    body.add(new Stmt.Allocate(buffer, Expr.of(buffer.length())));
    for (int i = 0; i < buffer.length(); i++) {
      body.add(new Stmt.Store(buffer, Expr.of(i), element.apply(i)));
    }
  }
}
