package org.alea.stan.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.alea.ad.define.Code;
import org.alea.ad.define.Factor;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Statement;
import org.alea.stan.values.Conditionals;
import org.alea.stan.values.Values;
import org.jspecify.annotations.Nullable;

/** Lowers one distribution statement, with its truncation. */
final class TildeLowering {
  /** Above this log CDF at the lower bound, the mass is taken from the upper tail instead. */
  private static final double UPPER_TAIL = -1e-3;

  private final LoweringContext context;
  private final Code code;
  private final Statement.Tilde statement;

  TildeLowering(LoweringContext context, Statement.Tilde statement) {
    this.context = context;
    this.code = context.code;
    this.statement = statement;
  }

  void lower() {
    code.addToTarget(term(), Stmt.Role.UNKNOWN);
  }

  private Expr term() {
    boolean truncated = statement.lower() != null || statement.upper() != null;
    List<Value> arguments = new ArrayList<>();
    for (Expression argument : Syntax.joined(List.of(statement.outcome()), statement.arguments())) {
      Value value = context.expressions.lower(argument);
      arguments.add(truncated ? Values.settle(code, value) : value);
    }
    boolean discrete = isDiscrete(arguments);
    String suffix = discrete ? "_lupmf" : "_lupdf";
    if (!truncated) {
      return call(suffix, arguments);
    }
    Expr lower = bound(statement.lower());
    Expr upper = bound(statement.upper());
    Factor factor =
        new Factor(
            statement.distribution(),
            Factor.Kind.COMPOSITE,
            arguments,
            lower,
            upper,
            code.site(),
            context.calls::callIfDefined);
    return code.factor(
        factor, () -> call(suffix, arguments).minus(truncate(arguments, discrete, lower, upper)));
  }

  private boolean isDiscrete(List<Value> arguments) {
    return arguments.getFirst().leaves().getFirst().type().isInteger()
        && context.calls.exists(statement.distribution() + "_lpmf", arguments);
  }

  /** Checks the outcome against the bounds, and returns the log of the mass between them. */
  private Expr truncate(
      List<Value> arguments, boolean discrete, @Nullable Expr lower, @Nullable Expr upper) {
    Tensor outcome = (Tensor) arguments.getFirst();
    check(lower, outcome, true);
    check(upper, outcome, false);
    // The mass at a discrete lower bound is kept.
    Expr below = lower != null && discrete ? lower.minus(1) : lower;
    List<Value> parameters = arguments.subList(1, arguments.size());
    Tensor sized = null;
    for (Value parameter : parameters) {
      if (isSequence(parameter)) {
        sized = (Tensor) parameter;
      }
    }
    Expr count = outcome.count();
    if (sized == null) {
      return count.weighting(logMass(below, upper, parameters));
    }
    boolean userDefined = context.calls.userFunction(name("_lpdf", discrete), arguments) != null;
    if (userDefined && (below == null || upper == null || !takesElements(upper, parameters))) {
      return logMass(below, upper, parameters);
    }
    return code.sum(sized.dim(0), i -> logMass(below, upper, elements(parameters, i)));
  }

  private String name(String suffix, boolean discrete) {
    return statement.distribution() + (discrete ? "_lpmf" : suffix);
  }

  private boolean takesElements(Expr bound, List<Value> parameters) {
    List<List<Value>> trial = new ArrayList<>();
    code.capture(() -> trial.add(at(bound, elements(parameters, Expr.of(0)))));
    return context.calls.exists(statement.distribution() + "_lcdf", trial.getFirst());
  }

  private static boolean isSequence(Value value) {
    return value instanceof Tensor tensor && tensor.rank() == 1;
  }

  private static List<Value> elements(List<Value> parameters, Expr position) {
    List<Value> elements = new ArrayList<>();
    for (Value parameter : parameters) {
      elements.add(isSequence(parameter) ? Values.element(parameter, position) : parameter);
    }
    return elements;
  }

  private @Nullable Expr bound(@Nullable Expression expression) {
    return expression == null ? null : code.let(context.expressions.scalar(expression));
  }

  private void check(@Nullable Expr bound, Tensor outcome, boolean lower) {
    if (bound == null) {
      return;
    }
    String message =
        statement.distribution()
            + ": the outcome is {}, but is truncated to at "
            + (lower ? "least {}" : "most {}");
    code.forEach(
        outcome.dims(),
        index -> {
          Expr y = outcome.at(index);
          code.rejectUnless(lower ? y.ge(bound) : y.le(bound), message, y, bound);
        });
  }

  private Expr logMass(@Nullable Expr below, @Nullable Expr upper, List<Value> parameters) {
    if (below == null) {
      return call("_lcdf", at(Objects.requireNonNull(upper), parameters));
    }
    if (upper == null) {
      return call("_lccdf", at(below, parameters));
    }
    List<Value> low = at(below, parameters);
    List<Value> high = at(upper, parameters);
    Expr lowMass = code.let(call("_lcdf", low));
    Supplier<Expr> fromBelow = () -> difference(call("_lcdf", high), lowMass);
    String complement = statement.distribution() + "_lccdf";
    if (context.calls.userFunction(statement.distribution() + "_lcdf", low) != null
        || !context.calls.exists(complement, low)) {
      return fromBelow.get();
    }
    return Conditionals.scalar(
        code,
        lowMass.gt(Expr.of(UPPER_TAIL)),
        () -> difference(call("_lccdf", low), call("_lccdf", high)),
        fromBelow);
  }

  private Expr difference(Expr larger, Expr smaller) {
    List<Value> operands = List.of(Tensor.of(larger), Tensor.of(smaller));
    return ((Tensor) context.calls.builtIn("log_diff_exp", operands)).scalar();
  }

  private static List<Value> at(Expr point, List<Value> parameters) {
    return Syntax.joined(List.of(Tensor.of(point)), parameters);
  }

  private Expr call(String suffix, List<Value> arguments) {
    return ((Tensor) context.calls.call(statement.distribution() + suffix, arguments)).scalar();
  }
}
