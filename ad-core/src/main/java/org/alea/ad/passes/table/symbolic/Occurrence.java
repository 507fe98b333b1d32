package org.alea.ad.passes.table.symbolic;

import java.util.List;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;
import org.alea.ad.passes.table.rows.Level;

/**
 * A statement that adds to the target or checks something, with the loops and branches around it.
 *
 * @param value its term or its condition, over the counters and what earlier statements computed
 */
public record Occurrence(Stmt statement, List<Level> levels, Expr value) {}
