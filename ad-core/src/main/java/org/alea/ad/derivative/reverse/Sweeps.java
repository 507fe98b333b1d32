package org.alea.ad.derivative.reverse;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Activity;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.passes.scalar.DeadCode;

/**
 * The two passes of a procedure, as plain statements.
 *
 * @param active the locations that have adjoints
 * @param primals for each buffer of adjoints, the buffer that they belong to
 * @param temporaries the registers that carry nothing from one iteration to the next
 */
public record Sweeps(
    List<Stmt> forward,
    List<Stmt> reverse,
    Set<Location> active,
    Map<Buffer, Buffer> primals,
    Set<Register> temporaries) {

  /** Without differentiation the reverse pass is empty. */
  public static Sweeps of(Procedure procedure, boolean differentiated, boolean hoist) {
    Set<Location> active = differentiated ? Activity.of(procedure) : Set.of();
    Flattener flat = new Flattener(procedure.body(), active, hoist);
    Transposer transposer = new Transposer(flat, active);
    List<Stmt> reverse = transposer.reverse();
    List<Stmt> forward = transposer.forward();
    // Only registers may go: a call that the reverse pass undoes has to stay.
    Set<Location> results = new HashSet<>(Dataflow.writes(forward));
    results.removeIf(location -> location instanceof Register);
    Set<Register> temporaries = new HashSet<>(flat.temporaries());
    temporaries.addAll(transposer.temporaries());
    return new Sweeps(
        DeadCode.remove(forward, results), reverse, active, transposer.primals(), temporaries);
  }
}
