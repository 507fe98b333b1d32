package org.alea.ad.model;

import java.util.ArrayList;
import java.util.List;
import org.alea.ad.engine.CachingLinker;
import org.alea.ad.engine.DeepStack;
import org.alea.ad.engine.tape.TapeEngine;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.Passes;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;
import org.alea.api.InputException;

/**
 * Finds why a density or its gradient is not finite. Optimized code only knows that it is so; this
 * runs the program as it was written, with every check, and one more on each term.
 */
final class RejectionReason {
  private static final int MOST_NAMES = 5;

  private RejectionReason() {}

  static String of(LoweredModel model, boolean jacobian, double[] position) {
    return DeepStack.call(() -> search(model, jacobian, position));
  }

  private static String search(LoweredModel model, boolean jacobian, double[] position) {
    Procedure density = model.density(FactoredProgram.Form.PLAIN).expanded();
    Procedure checked =
        density.withBody(Stmts.replace(density.body(), s -> withCheck(s, jacobian)));
    Machine machine = new Machine(new CachingLinker(new TapeEngine(), Passes.NONE), _ -> {});
    Frame frame = machine.open(checked, true);
    frame.input(0).allocate(model.dimension());
    System.arraycopy(position, 0, frame.input(0).values(), 0, model.dimension());
    try {
      frame.forward();
      frame.output(0).adjoints()[0] = 1;
      frame.reverse();
    } catch (Failure failure) {
      if (!failure.isRejection()) {
        throw new InputException(failure.getMessage(), failure);
      }
      return failure.getMessage();
    }
    List<String> names = new ArrayList<>();
    for (int i = 0; i < model.dimension() && names.size() < MOST_NAMES; i++) {
      if (!Double.isFinite(frame.input(0).adjoints()[i])) {
        names.add(model.coordinateName(i));
      }
    }
    return names.isEmpty()
        ? "the log density overflows"
        : "the gradient by " + String.join(", ", names) + " is not finite";
  }

  private static List<Stmt> withCheck(Stmt statement, boolean jacobian) {
    if (!(statement instanceof Stmt.Accumulate s)) {
      return List.of(statement);
    }
    if (s.role() == Stmt.Role.JACOBIAN && !jacobian) {
      return List.of();
    }
    String message = "this statement adds {} to the log density, which must be finite";
    return List.of(
        new Stmt.Check(
            s.term().isFinite(), Stmt.Severity.REJECT, message, List.of(s.term()), s.site()),
        s);
  }
}
