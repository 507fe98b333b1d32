package org.alea.stan.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.SolverLibrary;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.types.Types;
import org.alea.stan.values.Values;

/** The built-in functions whose first argument is a user's function. */
final class HigherOrderCalls {
  private final LoweringContext context;
  private final Code code;

  HigherOrderCalls(LoweringContext context) {
    this.context = context;
    this.code = context.code;
  }

  static boolean takesFunction(LoweringContext context, Expression.Call call) {
    return context.unit.checked().hasCallback(call);
  }

  Value lower(Expression.Call call) {
    FunctionDefinition callback = context.unit.checked().callback(call);
    String name = ((Expression.Variable) call.arguments().getFirst()).name();
    List<Value> arguments =
        context.expressions.all(call.arguments().subList(1, call.arguments().size()));
    return switch (call.name()) {
      case "reduce_sum", "reduce_sum_static" -> reduceSum(callback, name, arguments);
      case "map_rect" -> mapRect(callback, arguments);
      default -> solve(call, callback, arguments);
    };
  }

  private Value solve(Expression.Call call, FunctionDefinition callback, List<Value> arguments) {
    SolverLibrary.Solver solver =
        Objects.requireNonNull(context.unit.libraries().solver(call.name()), call.name());
    Type result = Types.toIr(context.unit.checked().typeOf(call));
    return solver.lower(
        new Call(code, call.name(), arguments, result),
        (into, own) -> context.calls.user(into, callback, callback.name(), own));
  }

  /** One call on the whole array. Its loop becomes a term table, which threads can split. */
  private Value reduceSum(FunctionDefinition callback, String name, List<Value> arguments) {
    Expr grain = ((Tensor) arguments.get(1)).scalar();
    code.rejectUnless(
        grain.gt(Expr.of(0)), "reduce_sum: the grainsize is {}, but must be positive", grain);
    Expr size = Values.size(arguments.getFirst());
    List<Value> passed =
        Syntax.joined(
            List.of(arguments.getFirst(), Tensor.of(Expr.of(1)), Tensor.of(size)),
            arguments.subList(2, arguments.size()));
    return Tensor.of(
        code.choose(
            size.gt(Expr.of(0)),
            () -> ((Tensor) context.calls.user(callback, name, passed)).scalar(),
            () -> Expr.of(0.0)));
  }

  /** A loop over the jobs, which joins their results. */
  private Value mapRect(FunctionDefinition callback, List<Value> given) {
    List<Value> arguments = given.stream().map(value -> Values.settle(code, value)).toList();
    Expr jobs = code.let(Values.size(arguments.get(1)));
    code.sameSize("map_rect", jobs, Values.size(arguments.get(2)));
    code.sameSize("map_rect", jobs, Values.size(arguments.get(3)));
    Function<Expr, Tensor> job =
        i -> {
          List<Value> own = new ArrayList<>(List.of(arguments.getFirst()));
          arguments.subList(1, 4).forEach(all -> own.add(Values.element(all, i)));
          return (Tensor) context.calls.user(callback, callback.name(), own);
        };
    Expr[] trial = new Expr[1];
    code.capture(() -> trial[0] = job.apply(new Index(Expr.of(0), jobs)).dim(0));
    if (trial[0] instanceof Constant length) {
      Tensor table = code.allocate("", Type.VECTOR.withArrayRank(1), List.of(jobs, length));
      code.loop(jobs, i -> code.copy(table.part(i), job.apply(i)));
      return table.reshape(Type.VECTOR, List.of(table.count()));
    }
    return joinRagged(jobs, job);
  }

  /** Runs each job twice, first for its length alone, of which the passes leave little. */
  private Tensor joinRagged(Expr jobs, Function<Expr, Tensor> job) {
    Expr total = code.fold(jobs, Expr.of(0), (sum, i) -> sum.plus(job.apply(i).dim(0)));
    Tensor joined = code.allocate("", Type.VECTOR, List.of(total));
    code.fold(
        jobs,
        Expr.of(0),
        (start, i) -> {
          Tensor part = job.apply(i);
          code.loop(part.dim(0), j -> code.set(joined, part.at(j), start.plus(j)));
          return start.plus(part.dim(0));
        });
    return joined;
  }
}
