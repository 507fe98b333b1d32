package org.alea.ad.run;

import java.util.ArrayDeque;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.alea.ad.ir.Procedure;
import org.alea.math.simd.Columns;
import org.alea.math.simd.Simd;
import org.jspecify.annotations.Nullable;

/** What all the frames of one thread share. */
public final class Machine {
  private final Linker linker;
  private final Stack stack = new Stack();
  private final IdentityHashMap<Procedure, ArrayDeque<Frame>> idleDifferentiated =
      new IdentityHashMap<>();
  private final IdentityHashMap<Procedure, ArrayDeque<Frame>> idlePlain = new IdentityHashMap<>();
  private Consumer<String> printer;
  private @Nullable RandomGenerator random;
  private Simd.Mode simd = Simd.Mode.OFF;
  private @Nullable Columns columns;
  private Cores cores = new Cores(1);

  /** The calls of procedures that have begun and not ended. */
  int openCalls;

  /** Makes frames, compiling a procedure when it first meets it. */
  public interface Linker {
    Frame open(Procedure procedure, boolean differentiated, Machine machine);

    Optional<Frame> open(Procedure procedure, Directions directions, Machine machine);
  }

  public Machine(Linker linker, Consumer<String> printer) {
    this.linker = linker;
    this.printer = printer;
  }

  public Stack stack() {
    return stack;
  }

  /** A new frame, for the caller to keep. Its procedure's body must be complete by now. */
  public Frame open(Procedure procedure, boolean differentiated) {
    return linker.open(procedure, differentiated, this);
  }

  /** A new frame whose forward pass also gives derivatives, if forward mode suits the procedure. */
  public Optional<Frame> open(Procedure procedure, Directions directions) {
    return linker.open(procedure, directions, this);
  }

  /** The frames of a recursive procedure that no call is using. */
  public ArrayDeque<Frame> idleFrames(Procedure procedure, boolean differentiated) {
    return (differentiated ? idleDifferentiated : idlePlain)
        .computeIfAbsent(procedure, _ -> new ArrayDeque<>());
  }

  public void print(String line) {
    printer.accept(line);
  }

  public void setPrinter(Consumer<String> printer) {
    this.printer = printer;
  }

  public RandomGenerator random() {
    if (random == null) {
      throw Failure.error("random numbers cannot be drawn while the log density is computed");
    }
    return random;
  }

  public void setRandom(RandomGenerator random) {
    this.random = random;
  }

  /** The kernels for columns and products, which are loaded at the first call. */
  public Columns columns() {
    if (columns == null) {
      columns = Simd.of(simd).columns();
    }
    return columns;
  }

  public Cores cores() {
    return cores;
  }

  public void setCores(Cores cores) {
    this.cores = cores;
  }

  public void setSimd(Simd.Mode mode) {
    simd = mode;
    columns = null;
  }
}
