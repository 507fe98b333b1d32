package org.alea.stan.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.alea.ad.define.Code;
import org.alea.ad.define.Factor;
import org.alea.ad.define.Overload;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Suffix;
import org.alea.stan.ast.UnsizedType;
import org.alea.stan.types.Types;
import org.jspecify.annotations.Nullable;

/**
 * Lowers calls: of the libraries' functions, and of the user's, which are inlined if they can be.
 */
final class CallLowering {
  private final LoweringContext context;

  CallLowering(LoweringContext context) {
    this.context = context;
  }

  Value lower(Expression.Call call) {
    if (HigherOrderCalls.takesFunction(context, call)) {
      return new HigherOrderCalls(context).lower(call);
    }
    return call(call.name(), context.expressions.all(call.arguments()));
  }

  /** Calls the user's function or the built-in one, whichever fits better. */
  Value call(String name, List<Value> arguments) {
    FunctionDefinition function = userFunction(name, arguments);
    Supplier<Value> plain =
        () -> function != null ? user(function, name, arguments) : builtIn(name, arguments);
    if (!Suffix.isConditioned(name)) {
      return plain.get();
    }
    Factor factor =
        Factor.of(name, function == null, arguments, context.code.site(), this::callIfDefined)
            .orElseThrow();
    return Tensor.of(context.code.factor(factor, () -> ((Tensor) plain.get()).scalar()));
  }

  /** The same for a view of the program, which does not know what exists. */
  @Nullable Value callIfDefined(String name, List<Value> arguments) {
    return exists(name, arguments) ? call(name, arguments) : null;
  }

  Value builtIn(String name, List<Value> arguments) {
    String actual = context.isNormalized() ? Suffix.normalized(name) : name;
    Overload.Choice choice = choose(actual, arguments);
    if (choice == null) {
      actual = Suffix.normalized(name);
      choice = Objects.requireNonNull(choose(actual, arguments), name);
    }
    return choice.lower(context.code, actual, arguments);
  }

  /** Calls a user's function by a name that says whether a density may drop its constants. */
  Value user(FunctionDefinition function, String name, List<Value> arguments) {
    return user(context.code, function, name, arguments);
  }

  /** As {@link #user(FunctionDefinition, String, List)}, in the code of another procedure. */
  Value user(Code into, FunctionDefinition function, String name, List<Value> arguments) {
    boolean inherits = Suffix.isUnnormalized(name) || name.endsWith("_lp");
    boolean normalized = !inherits || context.isNormalized();
    Value unrolled =
        context.subroutines.unrolling.attempt(context, into, function, normalized, arguments);
    if (unrolled != null) {
      return unrolled;
    }
    return context.subroutines.suits(context, function)
        ? context.subroutines.call(context, into, function, normalized, arguments)
        : context.inline(into, function, normalized, arguments);
  }

  /** Whether a function of this name takes the arguments. */
  boolean exists(String name, List<Value> arguments) {
    return userFunction(name, arguments) != null
        || choose(Suffix.normalized(name), arguments) != null;
  }

  @Nullable FunctionDefinition userFunction(String name, List<Value> arguments) {
    List<UnsizedType> types = new ArrayList<>();
    for (Value argument : arguments) {
      types.add(Types.fromIr(argument.type()));
    }
    return context.unit.checked().functions().resolve(name, types);
  }

  private Overload.@Nullable Choice choose(String name, List<Value> arguments) {
    List<Type> types = new ArrayList<>();
    for (Value argument : arguments) {
      types.add(argument.type());
    }
    return context.unit.libraries().choose(name, types);
  }
}
