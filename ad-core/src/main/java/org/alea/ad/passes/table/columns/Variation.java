package org.alea.ad.passes.table.columns;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;

/** Tells the expressions that differ from row to row from the uniform ones, which do not. */
final class Variation {
  private final Map<Expr, Boolean> known = new HashMap<>();

  Variation(Collection<Register> columns) {
    columns.forEach(column -> known.put(column, true));
  }

  boolean varies(Expr node) {
    Boolean varies = known.get(node);
    if (varies == null) {
      varies = false;
      for (Expr operand : node.operands()) {
        varies |= varies(operand);
      }
      known.put(node, varies);
    }
    return varies;
  }

  /** A column as a uniform factor, and what remains. */
  Scaled factor(Expr node) {
    if (!varies(node)) {
      return new Scaled(node, Scaled.ONE);
    }
    if (node instanceof Apply apply && !apply.isInteger()) {
      Expr a = apply.operand(0);
      Expr b = apply.operands().getLast();
      if (apply.is(Op.NEGATE)) {
        return factor(a).times(Expr.of(-1.0));
      }
      if (apply.is(Op.MULTIPLY) && !(varies(a) && varies(b))) {
        return varies(a) ? factor(a).times(b) : factor(b).times(a);
      }
      if (apply.is(Op.DIVIDE) && !varies(b)) {
        return factor(a).times(b.inverse());
      }
    }
    return new Scaled(Scaled.ONE, node);
  }
}
