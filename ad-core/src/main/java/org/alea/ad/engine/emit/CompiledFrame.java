package org.alea.ad.engine.emit;

import java.util.List;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Stmt;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;
import org.alea.ad.run.Memory;
import org.alea.ad.run.Operands;
import org.alea.ad.run.Stack;
import org.alea.ad.run.Storage;

/** What every generated class extends, and the few methods that its code calls. */
abstract class CompiledFrame implements Frame {
  final Stack stack;
  final double[] numbers;
  final double[] reals;
  final int[] ints;
  private final Layout layout;
  private final Storage storage;
  private final Memory[] memories;
  private final Operands[] operands;

  /** What generated code refers to by number, and how many of its scalars have no field. */
  record Layout(
      List<Buffer> buffers,
      List<Stmt.Call> calls,
      List<Stmt.Check> checks,
      Object[] constants,
      double[] numbers,
      int spilledScalars) {}

  CompiledFrame(Layout layout, Storage storage, Machine machine) {
    this.stack = machine.stack();
    this.layout = layout;
    this.storage = storage;
    numbers = layout.numbers();
    reals = new double[layout.spilledScalars()];
    ints = new int[layout.spilledScalars()];
    memories = new Memory[layout.buffers().size()];
    for (int i = 0; i < memories.length; i++) {
      memories[i] = storage.of(layout.buffers().get(i));
    }
    operands = new Operands[layout.calls().size()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = new Operands(layout.calls().get(i), storage::of, machine);
    }
  }

  @Override
  public final Memory input(int position) {
    return storage.input(position);
  }

  @Override
  public final Memory output(int position) {
    return storage.output(position);
  }

  final Memory memory(int buffer) {
    return memories[buffer];
  }

  final Object constant(int number) {
    return layout.constants()[number];
  }

  final Operands operands(int call) {
    return operands[call];
  }

  final Failure failure(int check, double[] values) {
    return Failure.of(layout.checks().get(check), values);
  }

  static double scale(double a, double b) {
    return a == 0 ? 0 : a * b;
  }

  static int quotient(int a, int b) {
    return b == 0 ? 0 : a / b;
  }

  static int remainder(int a, int b) {
    return b == 0 ? 0 : a % b;
  }
}
