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
  private final Layout layout;
  private final Storage storage;
  private final Machine machine;

  /** What generated code refers to by number. */
  record Layout(List<Buffer> buffers, List<Stmt.Call> calls, List<Stmt.Check> checks) {}

  CompiledFrame(Layout layout, Storage storage, Machine machine) {
    this.stack = machine.stack();
    this.layout = layout;
    this.storage = storage;
    this.machine = machine;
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
    return storage.of(layout.buffers().get(buffer));
  }

  final Operands operands(int call) {
    return new Operands(layout.calls().get(call), storage::of, machine);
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
