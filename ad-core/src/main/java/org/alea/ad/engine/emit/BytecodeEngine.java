package org.alea.ad.engine.emit;

import java.util.Set;
import java.util.function.Function;
import org.alea.ad.derivative.reverse.Sweeps;
import org.alea.ad.engine.GradientEngine;
import org.alea.ad.ir.Procedure;
import org.alea.ad.passes.Pass;
import org.alea.ad.passes.Tidy;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;

/** The engine named {@code compiled}. */
public final class BytecodeEngine implements GradientEngine {
  @Override
  public String name() {
    return "compiled";
  }

  @Override
  public String description() {
    return "Optimizes the program, and emits its value and gradient as bytecode";
  }

  @Override
  public boolean takesPasses() {
    return true;
  }

  @Override
  public Function<Machine, Frame> prepare(
      Procedure procedure, boolean differentiated, Set<Pass> passes) {
    Procedure code = Tidy.apply(procedure, passes);
    Sweeps sweeps = Sweeps.of(code, differentiated, passes.contains(Pass.HOIST));
    return new FrameClass(procedure, sweeps).load();
  }
}
