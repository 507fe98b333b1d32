package org.alea.ad.engine.tape;

import java.util.Set;
import java.util.function.Function;
import org.alea.ad.engine.GradientEngine;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.analysis.Activity;
import org.alea.ad.passes.Passes;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;

/** The engine named {@code tape}. */
public final class TapeEngine implements GradientEngine {
  @Override
  public String name() {
    return "tape";
  }

  @Override
  public String description() {
    return "Interprets the program as written and records a tape; slow, and the reference";
  }

  @Override
  public boolean takesPasses() {
    return false;
  }

  @Override
  public Function<Machine, Frame> prepare(
      Procedure procedure, boolean differentiated, Passes passes) {
    Set<Location> active = differentiated ? Activity.of(procedure) : Set.of();
    return machine -> new TapeFrame(procedure, differentiated, active, machine);
  }
}
