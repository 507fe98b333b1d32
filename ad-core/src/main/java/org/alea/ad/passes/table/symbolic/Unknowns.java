package org.alea.ad.passes.table.symbolic;

import java.util.HashMap;
import java.util.Map;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.analysis.Graphs;
import org.jspecify.annotations.Nullable;

/** Symbols for values that have no formula. */
public final class Unknowns {
  private final Map<Register, String> reasons = new HashMap<>();

  Register create(boolean integer, String reason) {
    Register symbol = new Register("unknown", integer);
    reasons.put(symbol, reason);
    return symbol;
  }

  /** Why the register has no formula, or null if it is an ordinary one. */
  public @Nullable String reason(Register register) {
    return reasons.get(register);
  }

  boolean occurIn(Expr expression) {
    return Graphs.any(expression, node -> node instanceof Register r && reasons.containsKey(r));
  }

  static String carried(Location location) {
    String name = location.name().isEmpty() ? "a value" : "'" + location.name() + "'";
    return name + " is carried from one iteration to the next";
  }
}
