package org.alea.ad.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.alea.ad.derivative.forward.ForwardMode;
import org.alea.ad.ir.Procedure;
import org.alea.ad.passes.Passes;
import org.alea.ad.run.Directions;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;

/** Has an engine prepare each procedure once, for all threads. */
public final class CachingLinker implements Machine.Linker {
  private final GradientEngine engine;
  private final Passes passes;
  private final Map<Procedure, Function<Machine, Frame>> differentiated = new HashMap<>();
  private final Map<Procedure, Function<Machine, Frame>> plain = new HashMap<>();
  private final Map<Along, Optional<Procedure>> forward = new ConcurrentHashMap<>();

  private record Along(Procedure procedure, Directions directions) {}

  public CachingLinker(GradientEngine engine, Passes passes) {
    this.engine = engine;
    this.passes = passes;
  }

  @Override
  public Frame open(Procedure procedure, boolean withReverse, Machine machine) {
    return prepare(procedure, withReverse).apply(machine);
  }

  @Override
  public Optional<Frame> open(Procedure procedure, Directions directions, Machine machine) {
    if (!passes.has(Passes.FORWARD_MODE)) {
      return Optional.empty();
    }
    return forward
        .computeIfAbsent(
            new Along(procedure, directions),
            _ -> DeepStack.call(() -> ForwardMode.of(passes.tidy(procedure), directions)))
        .map(derived -> open(derived, false, machine));
  }

  private Function<Machine, Frame> prepare(Procedure procedure, boolean withReverse) {
    Map<Procedure, Function<Machine, Frame>> cache = withReverse ? differentiated : plain;
    synchronized (cache) {
      return cache.computeIfAbsent(
          procedure, _ -> DeepStack.call(() -> engine.prepare(procedure, withReverse, passes)));
    }
  }
}
