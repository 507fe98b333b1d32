package org.alea.stan.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Subroutine;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.stan.analysis.FunctionEffects;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.Suffix;
import org.alea.stan.ast.UnsizedType;
import org.alea.stan.types.Types;

/**
 * The functions of one procedure that are called and not inlined: where one calls itself, and
 * everywhere once inlining has made the procedure too large.
 */
final class Subroutines {
  /** Expressions inlined. Functions that each call the next twice would otherwise explode. */
  private static final int INLINING_BUDGET = 40_000;

  /** Expressions in a subroutine that holds several levels of its recursion. */
  private static final int SUBROUTINE_BUDGET = 400;

  private static final int MOST_LEVELS = 8;

  final Unrolling unrolling = new Unrolling();

  private final Unit unit;
  private final Map<Key, Subroutine> compiled = new HashMap<>();
  private int inlined;
  private int defining;

  private record Key(Position function, boolean normalized) {}

  Subroutines(Unit unit) {
    this.unit = unit;
  }

  Unit unit() {
    return unit;
  }

  /** Whether a call should go to a subroutine. If not, it counts as inlined. */
  boolean suits(LoweringContext context, FunctionDefinition function) {
    int depth = context.depthIn(function);
    if (inlined > INLINING_BUDGET || (depth > 0 && (defining == 0 || depth >= levels(function)))) {
      return true;
    }
    Syntax.visit(Objects.requireNonNull(function.body()), _ -> inlined++);
    return false;
  }

  /** How many levels of a recursion one call runs. A call costs more than a small body does. */
  private int levels(FunctionDefinition function) {
    List<Expression> body = new ArrayList<>();
    Syntax.visit(Objects.requireNonNull(function.body()), body::add);
    long calls = body.stream().filter(this::callsUser).count();
    int levels = 1;
    for (long copies = 1; levels < MOST_LEVELS; levels++) {
      copies = 1 + copies * calls;
      if (copies * body.size() > SUBROUTINE_BUDGET) {
        break;
      }
    }
    return levels;
  }

  private boolean callsUser(Expression expression) {
    return expression instanceof Expression.Call call
        && (unit.checked().hasCallback(call)
            || unit.checked().program().functions().stream()
                .anyMatch(function -> function.name().equals(Suffix.normalized(call.name()))));
  }

  /**
   * Writes a call. The subroutine takes the target so far after the arguments, and returns what it
   * adds, as terms and as log Jacobians, ahead of its result.
   */
  Value call(
      LoweringContext context,
      Code code,
      FunctionDefinition function,
      boolean normalized,
      List<Value> given) {
    FunctionEffects effects = new FunctionEffects(unit.checked().program().functions(), function);
    Key key = new Key(function.position(), normalized);
    Subroutine subroutine = compiled.get(key);
    if (subroutine == null) {
      subroutine = declare(function, effects);
      compiled.put(key, subroutine);
      defining++;
      subroutine.define((into, own) -> body(context.apart(into), function, normalized, own));
      defining--;
    }
    List<Value> arguments = new ArrayList<>(given);
    if (effects.readsTarget()) {
      arguments.add(Tensor.of(code.target()));
    }
    Value result = subroutine.call(code, arguments, effects.isPure());
    if (!addsToTarget(function)) {
      return result;
    }
    List<Value> slots = ((Value.Tuple) result).slots();
    code.addToTarget(((Tensor) slots.get(0)).scalar(), Stmt.Role.UNKNOWN);
    code.addToTarget(((Tensor) slots.get(1)).scalar(), Stmt.Role.JACOBIAN);
    return slots.get(2);
  }

  private static Subroutine declare(FunctionDefinition function, FunctionEffects effects) {
    List<Type> parameters = new ArrayList<>();
    function.parameters().forEach(parameter -> parameters.add(Types.toIr(parameter.type())));
    if (effects.readsTarget()) {
      parameters.add(Type.REAL);
    }
    UnsizedType declared = function.result();
    Type result = declared == null ? Type.Tuple.VOID : Types.toIr(declared);
    if (addsToTarget(function)) {
      result = new Type.Tuple(List.of(Type.REAL, Type.REAL, result), 0);
    }
    return new Subroutine(function.name(), parameters, result);
  }

  private static Value body(
      LoweringContext caller, FunctionDefinition function, boolean normalized, List<Value> all) {
    Code code = caller.code;
    int count = function.parameters().size();
    if (all.size() > count) {
      code.assign((Register) code.target(), ((Tensor) all.getLast()).scalar());
    }
    if (!addsToTarget(function)) {
      return caller.inline(code, function, normalized, all.subList(0, count));
    }
    Register terms = code.variable("", Expr.of(0.0));
    Register jacobians = code.variable("", Expr.of(0.0));
    List<Value> result = new ArrayList<>(List.of(Tensor.of(terms), Tensor.of(jacobians)));
    List<Stmt> statements =
        code.capture(
            () -> result.add(caller.inline(code, function, normalized, all.subList(0, count))));
    redirect(statements, terms, jacobians).forEach(code::emit);
    return new Value.Tuple(result, 0);
  }

  /** The statements, with whatever they add to the target also added to one of the registers. */
  private static List<Stmt> redirect(List<Stmt> statements, Register terms, Register jacobians) {
    UnaryOperator<List<Stmt>> inner = body -> redirect(body, terms, jacobians);
    List<Stmt> result = new ArrayList<>();
    for (Stmt statement : statements) {
      result.add(
          switch (statement) {
            case Stmt.For it ->
                new Stmt.For(it.index(), it.from(), it.until(), inner.apply(it.body()));
            case Stmt.While it -> new Stmt.While(it.condition(), inner.apply(it.body()));
            case Stmt.If it ->
                new Stmt.If(it.condition(), inner.apply(it.then()), inner.apply(it.otherwise()));
            case Stmt.Accumulate it -> {
              Register sum = it.role() == Stmt.Role.JACOBIAN ? jacobians : terms;
              result.add(new Stmt.Assign(sum, sum.plus(it.term())));
              yield new Stmt.Assign(it.target(), it.target().plus(it.term()));
            }
            default -> statement;
          });
    }
    return result;
  }

  private static boolean addsToTarget(FunctionDefinition function) {
    return function.name().endsWith("_lp") || function.name().endsWith("_jacobian");
  }
}
