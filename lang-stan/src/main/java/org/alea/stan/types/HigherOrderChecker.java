package org.alea.stan.types;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Suffix;
import org.alea.stan.ast.UnsizedType;

/** Checks one call of a function that takes a user's function: a solver, reduce_sum or map_rect. */
final class HigherOrderChecker {
  private static final Set<String> REDUCTIONS = Set.of("reduce_sum", "reduce_sum_static");

  private final Environment environment;
  private final ExpressionChecker expressions;
  private final Expression.Call call;
  private final Context context;

  HigherOrderChecker(
      Environment environment,
      ExpressionChecker expressions,
      Expression.Call call,
      Context context) {
    this.environment = environment;
    this.expressions = expressions;
    this.call = call;
    this.context = context;
  }

  static Set<String> names() {
    Set<String> names = new HashSet<>(HigherOrderSignature.BY_NAME.keySet());
    names.addAll(REDUCTIONS);
    return names;
  }

  /** Whether a user may not define a function of this name: the variadic ones have no overloads. */
  static boolean isReserved(String name) {
    HigherOrderSignature signature = HigherOrderSignature.BY_NAME.get(name);
    return REDUCTIONS.contains(name) || (signature != null && signature.variadic());
  }

  /** Whether the call is of a higher-order function, not of a user's function of the same name. */
  static boolean handles(Expression.Call call, Environment environment) {
    if (!REDUCTIONS.contains(call.name())
        && !HigherOrderSignature.BY_NAME.containsKey(call.name())) {
      return false;
    }
    return environment.functions.overloads(call.name()).isEmpty()
        || (!call.arguments().isEmpty()
            && call.arguments().getFirst() instanceof Expression.Variable first
            && environment.scope.find(first.name()) == null);
  }

  Typed check() {
    boolean solves = !REDUCTIONS.contains(call.name()) && !call.name().equals("map_rect");
    if (solves && environment.builtins.solver(call.name()) == null) {
      throw new StanException(call.position(), "no installed library provides " + call.name());
    }
    if (call.arguments().size() < 2
        || !(call.arguments().getFirst() instanceof Expression.Variable callback)) {
      throw new StanException(
          call.position(), call.name() + " takes the name of a function, and further arguments");
    }
    List<Typed> arguments =
        expressions.check(call.arguments().subList(1, call.arguments().size()), context);
    List<FunctionDefinition> best = new ArrayList<>();
    List<StanException> faults = new ArrayList<>();
    int fewest = Integer.MAX_VALUE;
    for (FunctionDefinition overload : overloads(callback)) {
      try {
        int cost = fit(overload, signature(overload, arguments), arguments);
        if (cost < fewest) {
          best.clear();
          fewest = cost;
        }
        if (cost == fewest) {
          best.add(overload);
        }
      } catch (StanException fault) {
        faults.add(fault);
      }
    }
    if (best.size() != 1) {
      throw best.isEmpty()
          ? faults.getFirst()
          : CallChecker.ambiguous(callback.position(), callback.name(), best);
    }
    environment.findings.noteCallback(call, best.getFirst());
    return Typed.from(signature(best.getFirst(), arguments).result(), arguments);
  }

  private List<FunctionDefinition> overloads(Expression.Variable callback) {
    String name = callback.name();
    List<FunctionDefinition> overloads = environment.functions.overloads(name);
    if (overloads.isEmpty()) {
      throw fault(
          0,
          "expected a function from the functions block, but found \"%s\"%s"
              .formatted(name, Suggestions.suggestion(name, environment.functions.names())));
    }
    if (Suffix.hasEffect(name) || (Suffix.isDensity(name) && !REDUCTIONS.contains(call.name()))) {
      String suffix = name.substring(name.lastIndexOf('_'));
      throw fault(0, call.name() + " cannot take a function whose name ends in " + suffix);
    }
    context.permitCall(callback.position(), name);
    return overloads;
  }

  private HigherOrderSignature signature(FunctionDefinition callback, List<Typed> arguments) {
    HigherOrderSignature fixed = HigherOrderSignature.BY_NAME.get(call.name());
    if (fixed != null) {
      return fixed;
    }
    Typed sliced = arguments.getFirst();
    if (sliced.type().dimensions() == 0 || !(sliced.type().base() instanceof BaseType)) {
      throw fault(
          1,
          "expected an array of scalars, vectors or matrices to slice, but found " + sliced.type());
    }
    List<Typed> parameters = UserFunctions.parameters(callback);
    return HigherOrderSignature.reduceSum(parameters.isEmpty() ? sliced : parameters.getFirst());
  }

  /** The promotions that the call needs with this overload as its callback. */
  private int fit(FunctionDefinition callback, HigherOrderSignature signature, List<Typed> found) {
    List<Typed> parameters = UserFunctions.parameters(callback);
    checkCallback(callback, signature, parameters);
    List<Typed> expected = new ArrayList<>(signature.arguments());
    if (found.size() > expected.size()) {
      expected.addAll(signature.controls());
    }
    expected.addAll(parameters.subList(signature.callbackParameters().size(), parameters.size()));
    if (found.size() != expected.size()) {
      throw new StanException(
          call.position(),
          "expected %s to be followed by %s in this call of %s, but found %s"
              .formatted(callback.name(), describe(expected), call.name(), describe(found)));
    }
    for (int i = 0; i < found.size(); i++) {
      UnsizedType type = found.get(i).type();
      if (!Promotion.allows(type, expected.get(i).type())) {
        throw fault(
            i + 1,
            "expected %s as argument %s of %s, but found %s"
                .formatted(expected.get(i).type(), i + 2, call.name(), type));
      }
      if (expected.get(i).data()) {
        CallChecker.requireData(call.name(), i + 1, call.arguments().get(i + 1), found.get(i));
      }
    }
    return Promotion.cost(Typed.types(found), Typed.types(expected));
  }

  private void checkCallback(
      FunctionDefinition callback, HigherOrderSignature signature, List<Typed> parameters) {
    List<Typed> handed = signature.callbackParameters();
    boolean fits =
        signature.callbackResult().equals(callback.result())
            && (signature.variadic()
                ? parameters.size() >= handed.size()
                : parameters.size() == handed.size())
            && Typed.types(handed).equals(Typed.types(parameters.subList(0, handed.size())));
    if (!fits) {
      throw fault(
          0,
          "%s expects a function that returns %s and whose parameters %s %s, but found %s %s"
              .formatted(
                  call.name(),
                  signature.callbackResult(),
                  signature.variadic() ? "start with" : "are",
                  describe(handed),
                  callback.result() == null ? "void" : callback.result(),
                  UserFunctions.signature(callback)));
    }
    for (int i = 0; i < handed.size(); i++) {
      if (parameters.get(i).data() && !handed.get(i).data()) {
        throw fault(
            0,
            "%s varies the parameter \"%s\" of %s, which therefore cannot be marked \"data\""
                .formatted(call.name(), callback.parameters().get(i).name(), callback.name()));
      }
    }
  }

  private static String describe(List<Typed> values) {
    return Typed.describe(Typed.types(values));
  }

  private StanException fault(int argument, String reason) {
    return new StanException(call.arguments().get(argument).position(), reason);
  }
}
