package org.alea.stan.types;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Suffix;
import org.alea.stan.ast.UnsizedType;

/** The rules for the signatures of a program's functions. */
final class SignatureChecker {
  private SignatureChecker() {}

  static void check(List<FunctionDefinition> functions, Builtins builtins) {
    Map<String, FunctionDefinition> latest = new HashMap<>();
    for (FunctionDefinition function : functions) {
      checkName(function, builtins);
      checkDistribution(function);
      FunctionDefinition earlier = latest.put(UserFunctions.signature(function), function);
      if (earlier != null) {
        checkRepetition(earlier, function);
      }
    }
    for (FunctionDefinition function : functions) {
      FunctionDefinition last = latest.getOrDefault(UserFunctions.signature(function), function);
      if (last.body() == null) {
        throw fault(
            function, "is declared but never defined; functions in external C++ are not supported");
      }
    }
  }

  private static void checkName(FunctionDefinition function, Builtins builtins) {
    String name = function.name();
    if (Suffix.isUnnormalized(name)) {
      throw fault(function, "cannot be defined; it comes with " + Suffix.normalized(name));
    }
    if (HigherOrderChecker.isReserved(name)) {
      throw fault(function, "has the name of a built-in function that cannot be overloaded");
    }
    Builtins.Match builtin = builtins.resolve(name, UserFunctions.parameterTypes(function));
    if (builtin != null && builtin.promotions() == 0) {
      throw fault(function, "is built in, and cannot be defined again");
    }
  }

  private static void checkDistribution(FunctionDefinition function) {
    String name = function.name();
    if (Suffix.isConditioned(name) && function.result() != BaseType.REAL) {
      throw fault(function, "is a probability function, so it must return real");
    }
    List<UnsizedType> types = UserFunctions.parameterTypes(function);
    if (name.endsWith("_lpdf") && (types.isEmpty() || Typed.isDiscrete(types.getFirst()))) {
      throw fault(function, "needs a real outcome as its first parameter; _lpmf is for integers");
    }
    if (name.endsWith("_lpmf") && (types.isEmpty() || !Typed.isDiscrete(types.getFirst()))) {
      throw fault(function, "needs an integer outcome as its first parameter; _lpdf is for reals");
    }
  }

  private static void checkRepetition(FunctionDefinition earlier, FunctionDefinition function) {
    String there = " on line " + earlier.position().line();
    if (!Objects.equals(earlier.result(), function.result())) {
      throw fault(function, "differs only in its result type from the function" + there);
    }
    if (earlier.body() != null || function.body() == null) {
      throw fault(
          function, "is already " + (earlier.body() == null ? "declared" : "defined") + there);
    }
    if (!UserFunctions.parameters(earlier).equals(UserFunctions.parameters(function))) {
      throw fault(function, "differs in its data qualifiers from its declaration" + there);
    }
  }

  private static StanException fault(FunctionDefinition function, String reason) {
    return new StanException(function.position(), UserFunctions.signature(function) + " " + reason);
  }
}
