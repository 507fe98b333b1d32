package org.alea.ad.derivative.forward;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Activity;
import org.alea.ad.ir.analysis.Dataflow;

/** The derivatives along one direction: each active location has a twin that holds its own. */
public final class Tangents {
  private static final Expr ZERO = Expr.of(0.0);

  private final Set<Location> active;
  private final Map<Buffer, Buffer> buffers = new HashMap<>();
  private final Map<Register, Register> registers = new HashMap<>();
  private final Map<Expr, Expr> derived = new HashMap<>();

  private final boolean differentiated;

  public Tangents(Set<Location> active) {
    this(active, false);
  }

  /** Takes whether the tangents will be differentiated in turn. */
  public Tangents(Set<Location> active, boolean differentiated) {
    this.active = active;
    this.differentiated = differentiated;
  }

  public Buffer twin(Buffer primal) {
    return buffers.computeIfAbsent(primal, _ -> new Buffer("", false, primal.length()));
  }

  private Register twin(Register primal) {
    return registers.computeIfAbsent(primal, _ -> new Register("", false));
  }

  /**
   * What must run before the statement, since that may overwrite a value which a partial reads. A
   * kernel's call is left to the caller.
   */
  public List<Stmt> before(Stmt statement) {
    return switch (statement) {
      case Stmt.Assign s when active.contains(s.register()) ->
          List.of(new Stmt.Assign(twin(s.register()), of(s.value())));
      case Stmt.Accumulate s when active.contains(s.target()) ->
          List.of(new Stmt.Assign(twin(s.target()), of(s.target().plus(s.term()))));
      case Stmt.Store s when active.contains(s.buffer()) ->
          List.of(new Stmt.Store(twin(s.buffer()), s.position(), of(s.value())));
      case Stmt.Allocate s when active.contains(s.buffer()) ->
          List.of(new Stmt.Allocate(twin(s.buffer()), s.length()));
      default -> List.of();
    };
  }

  /** The derivative of an expression. */
  public Expr of(Expr node) {
    Expr tangent = derived.get(node);
    if (tangent == null) {
      tangent = derive(node);
      derived.put(node, tangent);
    }
    return tangent;
  }

  private Expr derive(Expr node) {
    return switch (node) {
      case Register register when active.contains(register) -> twin(register);
      case Load load when active.contains(load.buffer()) -> twin(load.buffer()).at(load.position());
      case Apply apply when !apply.isStatic() && Activity.transmits(apply) -> chainRule(apply);
      default -> ZERO;
    };
  }

  private Expr chainRule(Apply apply) {
    Expr sum = ZERO;
    for (int i = 0; i < apply.operands().size(); i++) {
      Expr tangent = of(apply.operand(i));
      if (!tangent.is(0)) {
        // A partial of 0 would make the operand's adjoint 0, so it stops an infinite tangent. One
        // that is differentiated may have a slope where it is 0, and must stay.
        Expr partial = apply.operation().partial(apply, i);
        Expr term = apply.chain(tangent, partial);
        boolean stops = !differentiated || Collections.disjoint(Dataflow.reads(partial), active);
        sum = sum.plus(stops ? Expr.select(partial.eq(ZERO), ZERO, term) : term);
      }
    }
    return sum;
  }
}
