package org.alea.distributions.definition;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt.Severity;

/**
 * What arguments must satisfy, or the point is rejected.
 *
 * @param message each {@code {}} shows one of the values
 */
public record Condition(Expr holds, Severity severity, String message, List<Expr> values) {
  /** A condition that only a check can enforce. */
  public static Condition of(Expr holds, String message, Expr... values) {
    return new Condition(holds, Severity.REJECT, message, List.of(values));
  }

  /** This for a function whose value may be finite although the condition fails. */
  public Condition strict() {
    return new Condition(holds, Severity.REJECT, message, values);
  }

  /** Writes the check, for the function of the given name. */
  public void check(Code code, String function) {
    code.check(severity, holds, function + ": " + message, values.toArray(new Expr[0]));
  }
}
