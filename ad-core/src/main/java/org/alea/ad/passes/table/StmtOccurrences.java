package org.alea.ad.passes.table;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.table.symbolic.ClosedForms;
import org.alea.ad.passes.table.symbolic.Occurrence;

/** A statement that adds to the target or checks something, with each time that it occurs. */
final class StmtOccurrences {
  private final Stmt source;
  private final List<Occurrence> occurrences = new ArrayList<>();

  private StmtOccurrences(Stmt source) {
    this.source = source;
  }

  /** Those of a program, in order. Checks outside all loops are left out, as they cost nothing. */
  static List<StmtOccurrences> in(List<Stmt> program, ClosedForms forms) {
    IdentityHashMap<Stmt, StmtOccurrences> known = new IdentityHashMap<>();
    List<StmtOccurrences> all = new ArrayList<>();
    for (int at = 0; at < program.size(); at++) {
      int before = all.size();
      Stmts.visit(
          List.of(program.get(at)),
          inner -> {
            if (inner instanceof Stmt.Accumulate || inner instanceof Stmt.Check) {
              all.add(known.computeIfAbsent(inner, StmtOccurrences::new));
            }
          });
      if (program.get(at) instanceof Stmt.Check) {
        all.removeLast();
      } else if (all.size() > before) {
        for (Occurrence occurrence : forms.occurrences(at)) {
          Objects.requireNonNull(known.get(occurrence.statement())).occurrences.add(occurrence);
        }
      }
    }
    return all.stream().distinct().toList();
  }

  Stmt source() {
    return source;
  }

  List<Occurrence> occurrences() {
    return occurrences;
  }
}
