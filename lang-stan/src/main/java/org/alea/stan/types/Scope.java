package org.alea.stan.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.StanException;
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

  private final Map<String, Symbol> symbols = new HashMap<>();
  private final List<String> order = new ArrayList<>();

  void declare(String name, Symbol symbol) {
    if (Suffix.isUnnormalized(name)) {
      throw new StanException(
          symbol.position(), "a variable's name cannot end in _lupdf or _lupmf");
    }
    Symbol earlier = symbols.putIfAbsent(name, symbol);
    if (earlier != null) {
      throw new StanException(
          symbol.position(),
          "\"" + name + "\" is already declared, on line " + earlier.position().line());
    }
    order.add(name);
  }

  @Nullable Symbol find(String name) {
    return symbols.get(name);
  }

  Set<String> names() {
    return symbols.keySet();
  }

  /** Opens an inner scope, which {@link #close} ends when given the result. */
  int open() {
    return order.size();
  }

  void close(int opened) {
    while (order.size() > opened) {
      symbols.remove(order.removeLast());
    }
  }
}
