package org.alea.ad.passes;

import java.util.Set;
import org.alea.ad.ir.Procedure;
import org.alea.ad.passes.scalar.DeadCode;
import org.alea.ad.passes.scalar.Scalarize;
import org.alea.ad.passes.scalar.Unroll;

/** The passes that a procedure goes through before it is differentiated, in either mode. */
public final class Tidy {
  private Tidy() {}

  /** Runs those of them that are switched on. */
  public static Procedure apply(Procedure procedure, Set<Pass> passes) {
    Procedure code = procedure;
    if (passes.contains(Pass.DEAD_CODE)) {
      code = code.withBody(DeadCode.remove(code.body(), code.outputs()));
    }
    if (passes.contains(Pass.UNROLL)) {
      code = code.withBody(Unroll.apply(code.body()));
    }
    return passes.contains(Pass.SCALARIZE) ? Scalarize.apply(code) : code;
  }
}
