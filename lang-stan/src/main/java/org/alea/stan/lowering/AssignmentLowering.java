package org.alea.stan.lowering;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Operator;
import org.alea.stan.ast.Statement;
import org.alea.stan.values.Probe;
import org.alea.stan.values.Values;
import org.alea.stan.values.Variables;
import org.jspecify.annotations.Nullable;

/**
 * Lowers one assignment. Its left side is a view like any other, whose elements are the loads and
 * registers to write. The right side is copied first only if writing could change it.
 */
final class AssignmentLowering {
  private final LoweringContext context;
  private final Code code;
  private boolean scattered;

  AssignmentLowering(LoweringContext context) {
    this.context = context;
    this.code = context.code;
  }

  void lower(Statement.Assignment assignment) {
    Expression target = assignment.target();
    Value value = context.expressions.lower(assignment.value());
    if (value instanceof Value.Tuple) {
      // Slots are written one after another, and a later one may read an earlier.
      List<Location> written = new ArrayList<>();
      for (String name : Syntax.assigned(assignment)) {
        written.addAll(locations(name));
      }
      value = Values.map(value, leaf -> detached(leaf, written));
    }
    assign(target, assignment.operator(), value);
  }

  private void assign(Expression target, @Nullable Operator operator, Value given) {
    if (target instanceof Expression.TupleLiteral tuple) {
      for (int i = 0; i < tuple.slots().size(); i++) {
        assign(tuple.slots().get(i), null, ((Value.Tuple) given).slots().get(i));
      }
      return;
    }
    String name = Objects.requireNonNull(Syntax.root(target));
    Value place = place(target, locations(name));
    Value value = operator == null ? given : context.expressions.operate(operator, place, given);
    Iterator<Tensor> sources = value.promote(place.type()).leaves().iterator();
    for (Tensor destination : place.leaves()) {
      write(name, destination, sources.next());
    }
  }

  private List<Location> locations(String name) {
    List<Location> locations = new ArrayList<>();
    for (Tensor leaf : context.variables.get(name).leaves()) {
      locations.add(Variables.location(leaf));
    }
    return locations;
  }

  private Value place(Expression target, List<Location> written) {
    return switch (target) {
      case Expression.Indexed indexed -> {
        UnaryOperator<Tensor> guard =
            index -> {
              scattered |= index.rank() > 0;
              return detached(index, written);
            };
        yield new Indexing(context, indexed, guard).apply(place(indexed.container(), written));
      }
      case Expression.Projection projection ->
          ((Value.Tuple) place(projection.tuple(), written)).slots().get(projection.slot() - 1);
      default -> context.expressions.lower(target);
    };
  }

  /** The tensor, or a copy if it reads any of the locations. */
  private Tensor detached(Tensor tensor, List<Location> written) {
    Probe probe = Probe.of(code, tensor);
    for (Location location : written) {
      if (probe.reads(location, _ -> false)) {
        return Values.snapshot(code, tensor);
      }
    }
    return tensor;
  }

  private void write(String name, Tensor destination, Tensor given) {
    requireSameDims(code, name, destination, given);
    Tensor source = given.rank() > 0 && overlaps(destination, given) ? code.copyOf(given) : given;
    code.forEach(
        destination.dims(),
        index -> {
          Expr element = source.at(index);
          if (destination.at(index) instanceof Load load) {
            code.emit(new Stmt.Store(load.buffer(), load.position(), element));
          } else {
            code.assign((Register) destination.scalar(), element);
          }
        });
  }

  /** Whether writing one element could change another that is read later. */
  private boolean overlaps(Tensor destination, Tensor source) {
    Probe probe = Probe.of(code, source);
    Load written = (Load) destination.at(probe.index().toArray(new Expr[0]));
    int length = destination.storage() == null ? -1 : destination.count().intOr(-1);
    return probe.reads(
        written.buffer(),
        load -> {
          Expr distance = load.position().minus(written.position());
          return (distance.is(0) && !scattered)
              || (length >= 0 && Math.abs(distance.intOr(0)) >= length);
        });
  }

  /** Requires equal sizes, unless both sides are empty, when inner sizes may not be known. */
  static void requireSameDims(Code code, String name, Tensor left, Tensor right) {
    Expr zero = Expr.of(0);
    Expr bothEmpty =
        left.rank() > 1 ? left.count().eq(zero).and(right.count().eq(zero)) : Expr.of(0);
    for (int i = 0; i < left.rank(); i++) {
      String where = left.rank() > 1 ? " in dimension " + (i + 1) : "";
      code.require(
          left.dim(i).eq(right.dim(i)).or(bothEmpty),
          "assigning to "
              + name
              + ": the left side has size {}"
              + where
              + ", and the right side {}",
          left.dim(i),
          right.dim(i));
    }
  }
}
