package org.alea.stan.lowering;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Messages;
import org.alea.ad.ir.Slice;
import org.alea.ad.run.Failure;
import org.alea.stan.analysis.Lifetimes;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.SizedType;
import org.alea.stan.ast.Statement;
import org.alea.stan.layout.Layout;
import org.alea.stan.types.Types;
import org.alea.stan.values.Values;

/** Lowers declarations. Only a variable that changes gets memory of its own. */
public final class DeclarationLowering {
  private final LoweringContext context;
  private final Code code;

  public DeclarationLowering(LoweringContext context) {
    this.context = context;
    this.code = context.code;
  }

  /** The variable before anything is assigned to it, with its sizes evaluated and checked. */
  public Value shape(Statement.Declaration declaration) {
    Value shape = shape(declaration.name(), declaration.type(), List.of());
    for (Tensor leaf : shape.leaves()) {
      // A variable that never changes gets no memory, and so misses the check that comes with it.
      double count = Layout.count(leaf);
      if (count > Code.MAX_ELEMENTS) {
        String message = declaration.name() + " would have {} elements; the limit is {}";
        throw Failure.error(Messages.fill(message, count, Code.MAX_ELEMENTS)).at(code.site());
      }
    }
    return shape;
  }

  private Value shape(String name, SizedType type, List<Expr> outer) {
    return switch (type) {
      case SizedType.Basic basic ->
          Values.undefined(
              (Type.Dense) Types.toIr(basic.primitive().inArray(outer.size())),
              Syntax.joined(outer, sizes(name, basic.sizes())));
      case SizedType.Array array ->
          shape(name, array.element(), Syntax.joined(outer, sizes(name, array.sizes())));
      case SizedType.Tuple tuple -> {
        List<Value> slots = new ArrayList<>();
        for (SizedType slot : tuple.slots()) {
          slots.add(shape(name, slot, outer));
        }
        yield new Value.Tuple(slots, outer.size());
      }
    };
  }

  private List<Expr> sizes(String name, List<Expression> expressions) {
    List<Expr> sizes = new ArrayList<>();
    for (Expression expression : expressions) {
      Expr size = code.let(context.expressions.scalar(expression));
      String shown = expression instanceof Expression.Variable it ? it.name() + " = {}" : "{}";
      code.require(
          size.ge(Expr.of(0)),
          name + " is declared with size " + shown + ", but a size cannot be negative",
          size);
      sizes.add(size.intOr(0) < 0 ? Expr.of(0) : size);
    }
    return sizes;
  }

  /** Declares the variable of the statement at a position of its block. */
  void declare(Statement.Declaration declaration, Value shape, Lifetimes lifetimes, int position) {
    String name = declaration.name();
    Expression initial = declaration.initial();
    Predicate<String> assigned = lifetimes.assignedAfter(position);
    context.variables.bind(name, shape);
    if (initial == null) {
      if (assigned.test(name) && !lifetimes.isDefinedOnce(name)) {
        context.variables.allocate(name, shape);
      }
    } else if (assigned.test(name)) {
      context.variables.allocate(name, conform(name, initial));
    } else {
      define(name, initial, assigned);
    }
  }

  /** Gives a declared variable the only value that it will have. */
  void define(String name, Expression value, Predicate<String> assignedLater) {
    context.variables.fix(name, conform(name, value), assignedLater);
  }

  /** The expression's value, with the type and the sizes of the variable. */
  private Value conform(String name, Expression expression) {
    Value shape = context.variables.get(name);
    Iterator<Tensor> given =
        context.expressions.lower(expression).promote(shape.type()).leaves().iterator();
    return Values.map(
        shape,
        declared -> {
          Tensor value = given.next();
          if (value.dims().equals(declared.dims())) {
            return value;
          }
          AssignmentLowering.requireSameDims(code, name, declared, value);
          Slice storage = value.storage();
          return storage == null
              ? Tensor.lazy(declared.type(), declared.dims(), value::at)
              : Tensor.stored(declared.type(), declared.dims(), storage.buffer(), storage.offset());
        });
  }
}
