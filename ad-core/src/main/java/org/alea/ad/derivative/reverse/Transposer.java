package org.alea.ad.derivative.reverse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;

/**
 * Writes the reverse pass of flattened code: each statement's transpose, last first. Whoever takes
 * an adjoint leaves zero behind, so all are zero again when the pass ends.
 */
final class Transposer {
  private final Flattener flat;
  private final Set<Location> active;
  private final Set<Register> temporaries = new HashSet<>();
  private final SavedValues saved;
  private final Map<Buffer, Buffer> adjointBuffers = new HashMap<>();
  private final Map<Register, Register> accumulators = new HashMap<>();
  private final IdentityHashMap<Stmt, Register> iterationCounts = new IdentityHashMap<>();

  Transposer(Flattener flat, Set<Location> active) {
    this.flat = flat;
    this.active = active;
    this.saved = new SavedValues(flat, temporaries);
  }

  List<Stmt> reverse() {
    return iteration(flat.root());
  }

  /** The forward pass, with what {@link #reverse} turned out to need saved. */
  List<Stmt> forward() {
    List<Stmt> body = withSaves(flat.root().statements);
    body.addAll(saved.saves(flat.root()));
    return body;
  }

  Set<Register> temporaries() {
    return temporaries;
  }

  Map<Buffer, Buffer> primals() {
    Map<Buffer, Buffer> primals = new HashMap<>();
    adjointBuffers.forEach((primal, adjoint) -> primals.put(adjoint, primal));
    return primals;
  }

  private List<Stmt> withSaves(List<Stmt> block) {
    List<Stmt> result = new ArrayList<>();
    for (Stmt statement : block) {
      List<Stmt> ending = new ArrayList<>();
      Register count = iterationCounts.get(statement);
      if (count != null) {
        result.add(new Stmt.Assign(count, Expr.of(0)));
        ending.add(new Stmt.Assign(count, count.plus(1)));
      }
      if (statement instanceof Stmt.For || statement instanceof Stmt.While) {
        ending.addAll(saved.saves(flat.body(statement)));
      }
      result.add(
          Stmts.mapBlocks(
              statement,
              inner -> {
                List<Stmt> body = withSaves(inner);
                body.addAll(ending);
                return body;
              }));
    }
    return result;
  }

  private List<Stmt> iteration(BlockScope scope) {
    List<Stmt> body = new Block(scope.statements, scope).transpose();
    body.addAll(0, saved.restores(scope));
    return body;
  }

  private Buffer adjoints(Buffer primal) {
    return adjointBuffers.computeIfAbsent(
        primal, _ -> new Buffer(primal.name() + "'", false, primal.length()));
  }

  private Register accumulator(Register register) {
    return accumulators.computeIfAbsent(register, _ -> new Register(register.name() + "'", false));
  }

  /** The transpose of one block. The adjoints of its own temporaries are temporaries too. */
  private final class Block {
    private final List<Stmt> forward;
    private final BlockScope iteration;
    private final List<Stmt> reverse = new ArrayList<>();
    private final Set<Expr> own = new HashSet<>();
    private final Map<Expr, Expr> pending = new HashMap<>();
    private final Set<Register> knownZero = new HashSet<>();

    Block(List<Stmt> forward, BlockScope iteration) {
      this.forward = forward;
      this.iteration = iteration;
      for (Stmt statement : forward) {
        if (statement instanceof Stmt.Assign assign) {
          own.add(assign.register());
        }
      }
    }

    List<Stmt> transpose() {
      for (Stmt statement : forward.reversed()) {
        switch (statement) {
          case Stmt.Assign s -> assignment(s);
          case Stmt.Store s -> store(s);
          case Stmt.For s -> countedLoop(s);
          case Stmt.While s -> whileLoop(s);
          case Stmt.If s -> branch(s);
          case Stmt.Call s when s.outputs().stream().anyMatch(active::contains) ->
              reverse.add(new Stmt.Pullback(s));
          default -> {}
        }
      }
      return reverse;
    }

    private void assignment(Stmt.Assign assign) {
      Register register = assign.register();
      Flattener.Temporary temporary = flat.temporary(register);
      if (temporary == null) {
        if (active.contains(register) && flat.isRead(register)) {
          contribute(assign.value(), take(accumulator(register)));
        }
        return;
      }
      Expr adjoint = pending.remove(register);
      Register fromInside = accumulators.remove(register);
      if (fromInside != null) {
        temporaries.add(fromInside);
        adjoint = adjoint == null ? take(fromInside) : let(adjoint.plus(take(fromInside)));
      }
      if (adjoint != null) {
        propagate(temporary, adjoint);
      }
    }

    private void propagate(Flattener.Temporary temporary, Expr adjoint) {
      if (temporary.definition instanceof Register variable) {
        add(accumulator(variable), adjoint);
      } else if (temporary.definition instanceof Load load) {
        Buffer buffer = adjoints(load.buffer());
        Expr position = saved.recall(load.position());
        reverse.add(new Stmt.Store(buffer, position, buffer.at(position).plus(adjoint)));
      } else if (temporary.definition instanceof Apply apply) {
        List<Expr> partials = Objects.requireNonNull(temporary.partials);
        for (int i = 0; i < partials.size(); i++) {
          if (!partials.get(i).is(0)) {
            contribute(apply.operand(i), apply.chain(adjoint, saved.recall(partials.get(i))));
          }
        }
      }
    }

    private void store(Stmt.Store store) {
      if (active.contains(store.buffer())) {
        Buffer buffer = adjoints(store.buffer());
        Expr position = saved.recall(store.position());
        if (flat.isActive(store.value())) {
          contribute(store.value(), buffer.at(position));
        }
        reverse.add(new Stmt.Store(buffer, position, Expr.of(0.0)));
      }
    }

    private void countedLoop(Stmt.For loop) {
      Register index = new Register(loop.index());
      temporaries.add(index);
      saved.bind(loop.index(), index);
      List<Stmt> body = iteration(flat.body(loop));
      if (!body.isEmpty()) {
        // Only now: what is recalled gets pushed, and without a reverse pass nothing would pop it.
        Expr from = saved.recall(loop.from());
        Expr until = saved.recall(loop.until());
        Index step = new Index(from, until);
        body.addFirst(new Stmt.Assign(index, from.plus(until).minus(1).minus(step)));
        nest(new Stmt.For(step, from, until, body));
      }
    }

    private void whileLoop(Stmt.While loop) {
      List<Stmt> body = iteration(flat.body(loop));
      if (!body.isEmpty()) {
        Register count = new Register("", true);
        iterationCounts.put(loop, count);
        Expr until = saved.keep(count, iteration);
        nest(new Stmt.For(new Index(Expr.of(0), until), Expr.of(0), until, body));
      }
    }

    private void branch(Stmt.If branch) {
      List<Stmt> then = new Block(branch.then(), iteration).transpose();
      List<Stmt> otherwise = new Block(branch.otherwise(), iteration).transpose();
      if (!then.isEmpty() || !otherwise.isEmpty()) {
        nest(new Stmt.If(saved.recall(branch.condition()), then, otherwise));
      }
    }

    private void nest(Stmt statement) {
      reverse.add(statement);
      knownZero.clear();
    }

    private void contribute(Expr atom, Expr amount) {
      if (!flat.isActive(atom)) {
        return;
      }
      if (own.contains(atom)) {
        Expr earlier = pending.get(atom);
        pending.put(atom, let(earlier == null ? amount : earlier.plus(amount)));
      } else {
        add(accumulator((Register) atom), amount);
      }
    }

    private void add(Register accumulator, Expr amount) {
      boolean first = knownZero.remove(accumulator);
      reverse.add(new Stmt.Assign(accumulator, first ? amount : accumulator.plus(amount)));
    }

    private Expr take(Register accumulator) {
      Register value = new Register("", false);
      temporaries.add(value);
      reverse.add(new Stmt.Assign(value, accumulator));
      reverse.add(new Stmt.Assign(accumulator, Expr.of(0.0)));
      knownZero.add(accumulator);
      return value;
    }

    private Expr let(Expr value) {
      if (value instanceof Register) {
        return value;
      }
      Register register = new Register("", false);
      temporaries.add(register);
      reverse.add(new Stmt.Assign(register, value));
      return register;
    }
  }
}
