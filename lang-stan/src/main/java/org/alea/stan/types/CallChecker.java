package org.alea.stan.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.ast.Suffix;
import org.alea.stan.ast.UnsizedType;
import org.jspecify.annotations.Nullable;

/** Checks calls, and distribution statements as the calls that they stand for. */
final class CallChecker {
  private static final int MOST_SIGNATURES = 12;

  /** The built-in functions that Stan does not differentiate, so that all they take is data. */
  private static final Set<String> DATA_ONLY =
      Set.of(
          "to_int",
          "quantile",
          "hmm_hidden_state_prob",
          "linspaced_array",
          "linspaced_vector",
          "linspaced_row_vector");

  private final Environment environment;
  private final ExpressionChecker expressions;

  CallChecker(Environment environment, ExpressionChecker expressions) {
    this.environment = environment;
    this.expressions = expressions;
  }

  Typed value(Expression.Call call, Context context) {
    Typed result = check(call, context);
    if (result == null) {
      throw new StanException(call.position(), call.name() + " is void, so its call has no value");
    }
    return result;
  }

  void statement(Expression.Call call, Context context) {
    Typed result = check(call, context);
    if (result != null) {
      throw new StanException(
          call.position(),
          "only a void function can be a statement, but "
              + call.name()
              + " returns "
              + result.type());
    }
  }

  private @Nullable Typed check(Expression.Call call, Context context) {
    String name = call.name();
    boolean higherOrder = HigherOrderChecker.handles(call, environment);
    if (!higherOrder) {
      requireFunction(call.position(), name);
    }
    if (call.conditioned() && !Suffix.isConditioned(name)) {
      throw new StanException(
          call.position(),
          "only a probability function (_lpdf, _lpmf, _cdf and the like) takes \"|\"; use a comma");
    }
    if (!call.conditioned() && Suffix.isConditioned(name) && call.arguments().size() != 1) {
      throw new StanException(
          call.position(), "expected \"|\" after the first argument, as in " + name + "(y | ...)");
    }
    context.permitCall(call.position(), name);
    if (name.endsWith("_lp") && context.block() == Block.TRANSFORMED_PARAMETERS) {
      environment.findings.warn(
          call.position(),
          "Stan deprecates _lp functions in transformed parameters; for a change of variables, use"
              + " a _jacobian function, whose term an optimizer can leave out");
    }
    if (higherOrder) {
      return new HigherOrderChecker(environment, expressions, call, context).check();
    }
    List<Typed> arguments = expressions.check(call.arguments(), context);
    UnsizedType result = apply(call.position(), name, call.arguments(), arguments);
    return result == null ? null : Typed.from(result, arguments);
  }

  private void requireFunction(Position position, String name) {
    if (environment.scope.find(name) != null && !environment.builtins.has(name)) {
      throw new StanException(
          position, "\"" + name + "\" is a variable, not a function; an index goes in [ ]");
    }
    if (!environment.hasFunction(name)) {
      throw StanException.ofUnknownName(
          position, MissingFunctions.function(name, environment.functionNames()));
    }
  }

  /** The result of the overload that takes these arguments, or null if it is void. */
  private @Nullable UnsizedType apply(
      Position position, String name, List<Expression> nodes, List<Typed> arguments) {
    List<UnsizedType> types = Typed.types(arguments);
    List<FunctionDefinition> closest = environment.functions.closest(name, types);
    if (closest.size() > 1) {
      throw ambiguous(position, name, closest);
    }
    if (closest.size() == 1) {
      FunctionDefinition function = closest.getFirst();
      for (int i = 0; i < nodes.size(); i++) {
        if (function.parameters().get(i).dataOnly()) {
          requireData(name, i, nodes.get(i), arguments.get(i));
        }
      }
      return function.result();
    }
    Builtins.Match builtin = environment.builtins.resolve(Suffix.normalized(name), types);
    if (builtin == null) {
      throw mismatch(position, name, types);
    }
    for (int i = 0; i < nodes.size() && DATA_ONLY.contains(name); i++) {
      requireData(name, i, nodes.get(i), arguments.get(i));
    }
    return builtin.result();
  }

  static void requireData(String function, int index, Expression node, Typed argument) {
    if (!argument.data()) {
      throw new StanException(
          node.position(),
          "argument %s of %s must be data, but may depend on parameters"
                  .formatted(index + 1, function)
              + " (as may any real local variable, and any function argument not marked \"data\")");
    }
  }

  static StanException ambiguous(Position position, String name, List<FunctionDefinition> tied) {
    List<String> signatures = tied.stream().map(UserFunctions::signature).toList();
    return new StanException(
        position, "this use of " + name + " fits " + String.join(" and ", signatures) + " equally");
  }

  private StanException mismatch(Position position, String name, List<UnsizedType> found) {
    List<String> signatures = new ArrayList<>();
    for (FunctionDefinition overload : environment.functions.overloads(name)) {
      signatures.add(UserFunctions.signature(overload));
    }
    signatures.addAll(environment.builtins.signatures(Suffix.normalized(name)));
    StringBuilder reason = new StringBuilder(name + " does not take " + Typed.describe(found));
    reason.append(signatures.size() == 1 ? "; expected" : "; expected one of");
    signatures.stream().limit(MOST_SIGNATURES).forEach(s -> reason.append("\n    ").append(s));
    if (signatures.size() > MOST_SIGNATURES) {
      reason.append("\n    and ").append(signatures.size() - MOST_SIGNATURES).append(" more");
    }
    return new StanException(position, reason.toString());
  }

  void tilde(Statement.Tilde tilde, Context context) {
    Position position = tilde.position();
    String family = tilde.distribution();
    context.permitTargetIncrement(position, "a statement with ~");
    if (Suffix.isConditioned(family) || family.endsWith("_ccdf")) {
      throw new StanException(
          position,
          "expected a distribution without a suffix after ~, but found %s; to add its value, write"
                  .formatted(family)
              + " target += ...");
    }
    if (MissingFunctions.unsupported(family + "_lpdf") != null
        && !environment.hasFunction(family + "_lpdf")
        && !environment.hasFunction(family + "_lpmf")) {
      // Before the arguments, among which the name of a function would be taken for a variable.
      throw new StanException(position, MissingFunctions.distribution(family, Set.of()));
    }
    List<Expression> nodes = new ArrayList<>(tilde.arguments());
    nodes.addFirst(tilde.outcome());
    List<Typed> arguments = expressions.check(nodes, context);
    apply(position, density(position, family, Typed.types(arguments)), nodes, arguments);
    truncation(tilde, tilde.lower(), Typed.types(arguments), context);
    truncation(tilde, tilde.upper(), Typed.types(arguments), context);
  }

  /**
   * The mass or density function that takes the arguments, or else one to report a mismatch with.
   * The likelier is tried first, as to look for an absent name loads every library.
   */
  private String density(Position position, String family, List<UnsizedType> arguments) {
    List<String> names = List.of(family + "_lpmf", family + "_lpdf");
    String defined = null;
    for (String name : Typed.isDiscrete(arguments.getFirst()) ? names : names.reversed()) {
      if (takes(name, arguments)) {
        return name;
      }
      defined = defined == null && environment.hasFunction(name) ? name : defined;
    }
    if (defined == null) {
      throw StanException.ofUnknownName(
          position, MissingFunctions.distribution(family, environment.functionNames()));
    }
    return defined;
  }

  private void truncation(
      Statement.Tilde tilde,
      @Nullable Expression bound,
      List<UnsizedType> arguments,
      Context context) {
    if (bound == null) {
      return;
    }
    UnsizedType type = expressions.check(bound, context).type();
    if (type != BaseType.INT && type != BaseType.REAL) {
      throw new StanException(
          bound.position(), "expected an int or a real as a truncation's bound, but found " + type);
    }
    List<UnsizedType> atBound = new ArrayList<>(arguments);
    atBound.set(0, type);
    for (String suffix : List.of("_lcdf", "_lccdf")) {
      String name = tilde.distribution() + suffix;
      if (!takes(name, atBound)) {
        throw new StanException(
            bound.position(),
            "truncation needs " + name + Typed.describe(atBound) + ", which is not defined");
      }
    }
  }

  private boolean takes(String name, List<UnsizedType> arguments) {
    return environment.functions.resolve(name, arguments) != null
        || environment.builtins.resolve(name, arguments) != null;
  }
}
