package org.alea.ad.engine;

import java.util.function.Function;
import org.alea.ad.ir.Procedure;
import org.alea.ad.passes.Passes;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;
import org.alea.api.Plugin;

/** Makes procedures runnable. */
public interface GradientEngine extends Plugin {
  @Override
  default String kind() {
    return "gradient-engine";
  }

  /** False for an engine that serves as a reference, and so takes the program as it was written. */
  boolean takesPasses();

  /** Does the work that threads share, and returns what opens a frame for each. */
  Function<Machine, Frame> prepare(Procedure procedure, boolean differentiated, Passes passes);
}
