package org.alea.ad.symbolic;

import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.ad.rows.Level;

/** A read or a store at a position, in each iteration of some levels. */
record Access(List<Level> levels, Expr position) {}
