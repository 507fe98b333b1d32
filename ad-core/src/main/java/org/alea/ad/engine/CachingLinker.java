package org.alea.ad.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.alea.ad.ir.Procedure;
import org.alea.ad.passes.Pass;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;

/** Has an engine prepare each procedure once, for all threads. */
public final class CachingLinker implements Machine.Linker {
  private final GradientEngine engine;
  private final Set<Pass> passes;
  private final Map<Procedure, Function<Machine, Frame>> differentiated = new HashMap<>();
  private final Map<Procedure, Function<Machine, Frame>> plain = new HashMap<>();

  public CachingLinker(GradientEngine engine, Set<Pass> passes) {
    this.engine = engine;
    this.passes = passes;
  }

  @Override
  public Frame open(Procedure procedure, boolean withReverse, Machine machine) {
    return prepare(procedure, withReverse).apply(machine);
  }

  private Function<Machine, Frame> prepare(Procedure procedure, boolean withReverse) {
    Map<Procedure, Function<Machine, Frame>> cache = withReverse ? differentiated : plain;
    synchronized (cache) {
      return cache.computeIfAbsent(
          procedure, _ -> DeepStack.call(() -> engine.prepare(procedure, withReverse, passes)));
    }
  }
}
