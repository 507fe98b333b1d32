package org.alea.ad.derivative.reverse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;

/**
 * How the reverse pass gets the forward pass's values. What is cheap is computed again. The rest is
 * pushed at the end of the iteration that made it, and popped at the start of that one's reverse.
 */
final class SavedValues {
  private static final int PER_STATEMENT = 32;

  private final Flattener flat;
  private final Set<Register> temporaries;
  private final Map<BlockScope, Map<Register, Register>> saved = new HashMap<>();
  private final Map<Index, Expr> indices = new HashMap<>();

  /** Adds the registers that it makes to {@code temporaries}. */
  SavedValues(Flattener flat, Set<Register> temporaries) {
    this.flat = flat;
    this.temporaries = temporaries;
  }

  void bind(Index index, Expr inReverse) {
    indices.put(index, inReverse);
  }

  /** An expression that has, in the reverse pass, the value that this atom had. */
  Expr recall(Expr atom) {
    if (atom instanceof Index index) {
      return Objects.requireNonNull(indices.get(index));
    }
    Flattener.Temporary temporary = flat.temporary(atom);
    if (temporary == null) {
      return Graphs.mapOperands(atom, this::recall);
    }
    if (isCheap(temporary.definition)) {
      return recall(temporary.definition);
    }
    return keep((Register) atom, temporary.scope);
  }

  /** The register that holds, in the reverse pass, what this one held at the iteration's end. */
  Register keep(Register register, BlockScope scope) {
    Register copy =
        saved
            .computeIfAbsent(scope.iteration(), _ -> new LinkedHashMap<>())
            .computeIfAbsent(register, Register::new);
    temporaries.add(copy);
    return copy;
  }

  private static boolean isCheap(Expr definition) {
    if (definition instanceof Load load) {
      return load.buffer().isConstant() && !load.isInteger();
    }
    return definition instanceof Apply apply
        && (apply.is(Op.NEGATE) || (apply.is(Op.TO_REAL) && apply.isStatic()));
  }

  List<Stmt> saves(BlockScope iteration) {
    List<Stmt> statements = new ArrayList<>();
    for (List<Register> part : parts(List.copyOf(of(iteration).keySet()))) {
      statements.add(new Stmt.Save(part));
    }
    return statements;
  }

  List<Stmt> restores(BlockScope iteration) {
    List<Stmt> statements = new ArrayList<>();
    for (List<Register> part : parts(List.copyOf(of(iteration).values())).reversed()) {
      statements.add(new Stmt.Restore(part));
    }
    return statements;
  }

  private Map<Register, Register> of(BlockScope iteration) {
    return saved.getOrDefault(iteration, Map.of());
  }

  private static List<List<Register>> parts(List<Register> registers) {
    List<List<Register>> parts = new ArrayList<>();
    for (int from = 0; from < registers.size(); from += PER_STATEMENT) {
      parts.add(registers.subList(from, Math.min(from + PER_STATEMENT, registers.size())));
    }
    return parts;
  }
}
