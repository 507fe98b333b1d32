package org.alea.ad.passes.table.symbolic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.passes.table.rows.Iterations;
import org.jspecify.annotations.Nullable;

/**
 * The formulas of a program's outermost statements, each found when it is first asked for.
 *
 * <p>Formulas are over <em>stable</em> variables, which keep one value to the end of the program. A
 * variable is its own stable name after its last assignment; before that, a copy stands for it.
 */
public final class ClosedForms {
  private final List<Stmt> program;
  private final Iterations outermost = Iterations.outermost();
  private final Unknowns unknowns = new Unknowns();
  private final Readers readers;
  private final Map<Location, NavigableSet<Integer>> writers = new HashMap<>();
  private final Map<Version, Location> names = new LinkedHashMap<>();
  private final Map<Location, Version> versions = new HashMap<>();
  private final Map<Integer, State> outcomes = new HashMap<>();

  /** A variable as one statement leaves it. */
  private record Version(Location location, int statement) {}

  public ClosedForms(List<Stmt> program) {
    this.program = program;
    this.readers = new Readers(program);
    for (int at = 0; at < program.size(); at++) {
      for (Location written : Dataflow.writes(List.of(program.get(at)))) {
        writers.computeIfAbsent(written, _ -> new TreeSet<>()).add(at);
      }
    }
  }

  public Iterations outermost() {
    return outermost;
  }

  public Unknowns unknowns() {
    return unknowns;
  }

  /** The terms and checks in one outermost statement. */
  public List<Occurrence> occurrences(int statement) {
    return outcome(statement).occurrences();
  }

  /** How a stable register was computed, or null if that is not known. */
  public @Nullable Expr formula(Register stable) {
    Version version = versions.get(stable);
    return version == null
        ? null
        : outcome(version.statement()).value((Register) version.location());
  }

  /** How an element of a stable buffer was computed, or null if that is not known. */
  public @Nullable Expr formula(Buffer stable, Expr position) {
    Version version = versions.get(stable);
    if (version == null) {
      return null;
    }
    Content content = outcome(version.statement()).content((Buffer) version.location());
    Expr element =
        new Elements(outermost, unknowns).read(content, stable.isInteger(), position, List.of());
    return unknowns.occurIn(element) ? null : element;
  }

  /** What must follow each statement, by its number, to give the copies their values. */
  public Map<Integer, List<Stmt>> copies() {
    Map<Integer, List<Stmt>> copies = new HashMap<>();
    names.forEach(
        (version, name) -> {
          if (!name.equals(version.location())) {
            copies
                .computeIfAbsent(version.statement(), _ -> new ArrayList<>())
                .addAll(copy(version.location(), name));
          }
        });
    return copies;
  }

  private static List<Stmt> copy(Location from, Location to) {
    if (to instanceof Register register) {
      return List.of(new Stmt.Assign(register, (Register) from));
    }
    Buffer buffer = (Buffer) to;
    Expr length = Expr.of(buffer.length());
    Index i = new Index(Expr.of(0), length);
    Stmt store = new Stmt.Store(buffer, i, ((Buffer) from).at(i));
    return List.of(
        new Stmt.Allocate(buffer, length), new Stmt.For(i, Expr.of(0), length, List.of(store)));
  }

  private State outcome(int at) {
    State state = outcomes.get(at);
    if (state == null) {
      state = new State(register -> value(register, at), buffer -> content(buffer, at));
      new Execution(outermost, unknowns, readers).run(program.get(at), state);
      outcomes.put(at, state);
    }
    return state;
  }

  private @Nullable Integer writerBefore(Location location, int at) {
    NavigableSet<Integer> all = writers.get(location);
    return all == null ? null : all.lower(at);
  }

  private Expr value(Register register, int at) {
    Integer writer = writerBefore(register, at);
    if (writer == null) {
      // Nothing may read it yet, so any value serves.
      return register.isInteger() ? Expr.of(0) : Expr.of(0.0);
    }
    if (register.isInteger() || program.get(writer) instanceof Stmt.Assign) {
      Expr value = outcome(writer).value(register);
      if (value instanceof Constant || (value instanceof Register r && versions.containsKey(r))) {
        return value;
      }
      if (value.isStatic() && value.isInteger()) {
        return Expr.of((int) outermost.evaluate(value).get(0));
      }
    }
    return (Register) name(new Version(register, writer));
  }

  private Content content(Buffer buffer, int at) {
    Integer writer = writerBefore(buffer, at);
    if (writer == null && !writers.containsKey(buffer)) {
      return new Content.Stable(buffer);
    }
    if (writer == null || program.get(writer) instanceof Stmt.Allocate) {
      return new Content.Unset();
    }
    Version version = new Version(buffer, writer);
    return buffer.length() == Buffer.DYNAMIC && !isLast(version)
        ? new Content.Opaque("the size of a container is not fixed by the data")
        : new Content.Stable((Buffer) name(version));
  }

  private boolean isLast(Version version) {
    Integer last = writerBefore(version.location(), program.size());
    return last != null && last == version.statement();
  }

  private Location name(Version version) {
    Location name = names.get(version);
    if (name == null) {
      name =
          switch (version.location()) {
            case Location own when isLast(version) -> own;
            case Register r -> new Register(r.name(), r.isInteger());
            case Buffer b -> new Buffer(b.name(), b.isInteger(), b.length());
          };
      names.put(version, name);
      versions.put(name, version);
    }
    return name;
  }
}
