package org.alea.ad.passes.table.columns;

import org.alea.ad.ir.Expr;

/** A column times a uniform factor, kept apart so that the factor is applied once for all rows. */
record Scaled(Expr factor, Expr column) {
  static final Expr ONE = Expr.of(1.0);

  Scaled times(Expr more) {
    return new Scaled(factor.times(more), column);
  }

  Expr product() {
    return column.times(factor);
  }
}
