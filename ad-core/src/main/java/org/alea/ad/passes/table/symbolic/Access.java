package org.alea.ad.passes.table.symbolic;

import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.ad.passes.table.rows.Level;

/** A read or a store at a position, in each iteration of some levels. */
record Access(List<Level> levels, Expr position) {}
