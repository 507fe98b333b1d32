package org.alea.stan.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.FunctionDefinition.Parameter;
import org.alea.stan.ast.Suffix;
import org.alea.stan.ast.UnsizedType;
import org.jspecify.annotations.Nullable;

/** A program's own functions, and the choice among overloads. */
public final class UserFunctions {
  private final Map<String, List<FunctionDefinition>> byName = new HashMap<>();
  private final Builtins builtins;

  UserFunctions(List<FunctionDefinition> functions, Builtins builtins) {
    this.builtins = builtins;
    for (FunctionDefinition function : functions) {
      if (function.body() != null) {
        byName.computeIfAbsent(function.name(), _ -> new ArrayList<>()).add(function);
      }
    }
  }

  /**
   * The overload that takes these arguments with the fewest promotions. It is null if there is
   * none, or if a built-in function of that name takes them with no more. A name that ends in
   * {@code _lupdf} or {@code _lupmf} finds the normalized function.
   */
  public @Nullable FunctionDefinition resolve(String name, List<UnsizedType> arguments) {
    List<FunctionDefinition> best = closest(name, arguments);
    return best.isEmpty() ? null : best.getFirst();
  }

  /** Every overload that {@link #resolve} could choose; more than one is an ambiguity. */
  List<FunctionDefinition> closest(String name, List<UnsizedType> arguments) {
    List<FunctionDefinition> best = new ArrayList<>();
    int fewest = Integer.MAX_VALUE;
    for (FunctionDefinition overload : overloads(name)) {
      int cost = Promotion.cost(arguments, parameterTypes(overload));
      if (cost != Promotion.IMPOSSIBLE && cost <= fewest) {
        if (cost < fewest) {
          best.clear();
        }
        fewest = cost;
        best.add(overload);
      }
    }
    if (!best.isEmpty() && fewest > 0) {
      Builtins.Match builtin = builtins.resolve(Suffix.normalized(name), arguments);
      if (builtin != null && builtin.promotions() <= fewest) {
        return List.of();
      }
    }
    return best;
  }

  List<FunctionDefinition> overloads(String name) {
    return byName.getOrDefault(Suffix.normalized(name), List.of());
  }

  Set<String> names() {
    return byName.keySet();
  }

  static List<UnsizedType> parameterTypes(FunctionDefinition function) {
    return function.parameters().stream().map(Parameter::type).toList();
  }

  static List<Typed> parameters(FunctionDefinition function) {
    return function.parameters().stream().map(p -> new Typed(p.type(), p.dataOnly())).toList();
  }

  static String signature(FunctionDefinition function) {
    return function.name() + Typed.describe(parameterTypes(function));
  }
}
