package org.alea.dsl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.alea.ad.define.Code;
import org.alea.ad.define.Factor;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Site;
import org.alea.ad.model.Compiler;
import org.alea.ad.run.Failure;
import org.alea.api.InputException;

/** Writes nodes into one procedure, each once, in the block where it was made. */
final class Lowering {
  /** Longer chains are cut, so that no single statement outgrows a method. */
  private static final int LONGEST_CHAIN = 32;

  final Code code;
  private final Signatures signatures;
  private final Buffer position;
  private FactoredProgram.Form form = FactoredProgram.Form.PLAIN;
  private final Set<Node> reached = new HashSet<>();
  private final Set<Node> shared = new HashSet<>();
  private final Deque<Map<Node, Tensor>> scopes = new ArrayDeque<>(List.of(new HashMap<>()));

  /** Takes every node that will be asked for, to learn which values are read more than once. */
  Lowering(Code code, Signatures signatures, Buffer position, List<Node> roots) {
    this.code = code;
    this.signatures = signatures;
    this.position = position;
    Deque<Node> pending = new ArrayDeque<>(roots);
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      if (reached.add(node)) {
        pending.addAll(node.operands);
        node.bodies.forEach(body -> pending.addAll(body.results()));
      } else {
        shared.add(node);
      }
    }
  }

  /** Runs a step on a deep stack. Whatever fails in it is a fault of the user's code or data. */
  static <T> T guarded(String prefix, Supplier<T> step) {
    try {
      return Compiler.onDeepStack(step);
    } catch (Failure failure) {
      throw new InputException(prefix + failure.getMessage(), failure);
    }
  }

  /** Lowers a density in this form from now on. */
  Lowering in(FactoredProgram.Form wanted) {
    form = wanted;
    return this;
  }

  /** Whether {@link #position()} holds the parameters' columns of a draw instead. */
  boolean readsColumns() {
    return form == FactoredProgram.Form.CONSTRAINED;
  }

  /** The unconstrained coordinates. */
  Buffer position() {
    return position;
  }

  void bind(Node node, Tensor value) {
    scopes.getFirst().put(node, value);
  }

  Tensor value(Node node) {
    for (Map<Node, Tensor> scope : scopes) {
      Tensor known = scope.get(node);
      if (known != null) {
        return known;
      }
    }
    List<Tensor> operands = new ArrayList<>();
    for (Node operand : node.operands) {
      operands.add(value(operand));
    }
    Site outer = code.site();
    code.setSite(node.site);
    try {
      Tensor result = node.rule.lower(this, operands);
      if (shared.contains(node) || node.depth % LONGEST_CHAIN == 0) {
        result = settle(result);
      }
      bind(node, result);
      return result;
    } catch (Failure failure) {
      throw failure.at(node.site);
    } finally {
      code.setSite(outer);
    }
  }

  /** The value in a form that is cheap to read many times. */
  Tensor settle(Tensor value) {
    if (value.rank() > 0) {
      return code.store(value);
    }
    return value.scalar() instanceof Register ? value : Tensor.of(code.let(value.scalar()));
  }

  /** Writes a body with its variables bound, and returns its last result, if that is a scalar. */
  Expr run(Body body, Expr... arguments) {
    scopes.push(new HashMap<>());
    for (int i = 0; i < arguments.length; i++) {
      bind(body.variables().get(i), Tensor.of(arguments[i]));
    }
    Expr last = Expr.of(0.0);
    for (Node result : body.results()) {
      last = value(result).scalar();
    }
    scopes.pop();
    return last;
  }

  Tensor call(Type.Dense wanted, String function, List<Tensor> arguments) {
    boolean constants = form == FactoredProgram.Form.NORMALIZED || readsColumns();
    String name = constants ? Signatures.normalized(function) : function;
    Factor.Library library = (other, values) -> signatures.callIfDefined(code, other, values);
    Supplier<Tensor> plain = () -> signatures.call(code, wanted, name, arguments);
    return Factor.of(name, true, List.copyOf(arguments), code.site(), library)
        .filter(_ -> wanted.equals(Type.REAL))
        .map(factor -> Tensor.of(code.factor(factor, () -> plain.get().scalar())))
        .orElseGet(plain);
  }

  /** Checks a zero-based index. */
  Expr index(Expr index, Expr size) {
    Expr valid = index.ge(Expr.of(0)).and(index.lt(size));
    code.require(valid, "index {} is out of range: expected 0 to {}", index, size.minus(1));
    return index;
  }

  /** Checks a size, and returns one that is safe to allocate should the check fail later. */
  Expr size(Tensor count) {
    Expr size = code.let(count.scalar());
    code.require(size.ge(Expr.of(0)), "a size is {}, but must be at least 0", size);
    return size.max(Expr.of(0));
  }
}
