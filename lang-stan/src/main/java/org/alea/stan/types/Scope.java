package org.alea.stan.types;

import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import java.util.Set;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Suffix;
import org.jspecify.annotations.Nullable;

/** The variables in scope. Stan has no shadowing, so one table holds them all. */
final class Scope {

  /** How a variable came to be, which decides who may assign to it. */
  enum Role {
    BLOCK_VARIABLE,
    LOCAL,
    FUNCTION_ARGUMENT,
    LOOP_VARIABLE
  }

  record Symbol(Position position, Typed typed, Block block, Role role) {}

  /** Persistent, so that an inner scope ends by going back to the outer one's table. */
  private Map<String, Symbol> symbols = HashMap.empty();

  void declare(String name, Symbol symbol) {
    if (Suffix.isUnnormalized(name)) {
      throw new StanException(
          symbol.position(), "a variable's name cannot end in _lupdf or _lupmf");
    }
    Symbol earlier = find(name);
    if (earlier != null) {
      throw new StanException(
          symbol.position(),
          "\"" + name + "\" is already declared, on line " + earlier.position().line());
    }
    symbols = symbols.put(name, symbol);
  }

  @Nullable Symbol find(String name) {
    return symbols.get(name).getOrNull();
  }

  Set<String> names() {
    return symbols.keySet().toJavaSet();
  }

  /** Runs a check in an inner scope. */
  void nested(Runnable check) {
    Map<String, Symbol> outer = symbols;
    check.run();
    symbols = outer;
  }
}
