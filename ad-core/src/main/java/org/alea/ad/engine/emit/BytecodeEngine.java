package org.alea.ad.engine.emit;

import java.util.function.Function;
import org.alea.ad.derivative.reverse.Sweeps;
import org.alea.ad.engine.GradientEngine;
import org.alea.ad.ir.Procedure;
import org.alea.ad.passes.Passes;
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
      Procedure procedure, boolean differentiated, Passes passes) {
    Procedure code = passes.tidy(procedure);
    Sweeps sweeps = Sweeps.of(code, differentiated, passes.has(Passes.HOIST));
    return new FrameClass(procedure, sweeps).load();
  }
}
