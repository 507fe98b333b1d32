package org.alea.stan.lowering;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Site;
import org.alea.stan.analysis.Jumps;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Statement;
import org.alea.stan.values.Conditionals;
import org.alea.stan.values.Values;

/** Lowers loops. A counted loop stays one, since only those become term tables. */
final class LoopLowering {
  /** The most passes that a loop may idle through after a {@code break}. */
  private static final int MOST_IDLE_PASSES = 64;

  private final LoweringContext context;
  private final Code code;

  LoopLowering(LoweringContext context) {
    this.context = context;
    this.code = context.code;
  }

  void lower(Statement.While loop) {
    repeat(() -> context.expressions.scalar(loop.condition()), () -> body(loop.body()));
  }

  void lower(Statement.For loop) {
    Expr from = context.expressions.scalar(loop.from()).minus(1);
    Consumer<Expr> pass =
        index -> {
          context.variables.bind(loop.variable(), Tensor.of(index.plus(1)));
          body(loop.body());
        };
    // Stan evaluates the upper bound before each pass, which shows if the body changes it.
    if (!(loop.to() instanceof Expression.IntLiteral)
        && Syntax.reads(loop.to(), Syntax.assigned(loop.body()))) {
      countWhile(
          from,
          Expr.of(Integer.MAX_VALUE),
          () -> context.expressions.scalar(loop.to()),
          loop.body(),
          pass);
    } else {
      count(from, context.expressions.scalar(loop.to()), loop.body(), pass);
    }
  }

  void lower(Statement.ForEach loop) {
    Set<String> assigned = Syntax.assigned(loop.body());
    Value container = context.expressions.lower(loop.container());
    if (!(loop.container() instanceof Expression.Variable)) {
      context.variables.fix(loop.variable(), container, assigned::contains);
      container = context.variables.get(loop.variable());
    }
    Value elements =
        container instanceof Tensor matrix && matrix.type().equals(Type.MATRIX)
            ? matrix.reshape(Type.VECTOR, List.of(matrix.count()))
            : container;
    count(
        Expr.of(0),
        Values.size(elements),
        loop.body(),
        index -> {
          Value element = Values.element(elements, index);
          context.variables.fix(loop.variable(), element, assigned::contains);
          body(loop.body());
        });
  }

  private void body(Statement body) {
    Site site = code.site();
    context.result().uncertainly(() -> context.statements.lower(body));
    code.setSite(site);
  }

  private void count(Expr from, Expr until, Statement body, Consumer<Expr> pass) {
    boolean brief = until.range().max() - from.range().min() <= MOST_IDLE_PASSES;
    if (brief || Jumps.stopFlag(body) == null) {
      code.loop(from, until, pass);
    } else {
      Expr end = code.let(until);
      countWhile(from, end, () -> end, body, pass);
    }
  }

  /** The counter's value, with the range that decides index checks as in a counted loop. */
  private Expr ranged(Register counter, Expr from, Expr until) {
    Register value = new Register(new Index(from, until));
    code.assign(value, counter);
    return value;
  }

  /** A counted loop that may end early. Its bound {@code until} never exceeds {@code last}. */
  private void countWhile(
      Expr from, Expr last, Supplier<Expr> until, Statement body, Consumer<Expr> pass) {
    String flag = Jumps.stopFlag(body);
    Expr going = flag == null ? Expr.of(1) : ((Tensor) context.variables.get(flag)).scalar().not();
    Register counter = code.variable("", from);
    repeat(
        () -> Conditionals.logical(code, true, going, () -> counter.lt(until.get())),
        () -> {
          pass.accept(ranged(counter, from, last));
          code.assign(counter, counter.plus(1));
        });
  }

  private void repeat(Supplier<Expr> condition, Runnable body) {
    Expr first = condition.get().truth();
    if (first.is(0)) {
      return;
    }
    Register going = code.variable("", first);
    code.repeatWhile(
        going,
        () -> {
          body.run();
          code.assign(going, condition.get().truth());
        });
  }
}
