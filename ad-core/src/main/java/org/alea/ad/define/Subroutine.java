package org.alea.ad.define;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Procedure;
import org.alea.ad.run.ProcedureKernel;

/**
 * A function that is compiled once and called, where inlining cannot end: a recursive one. It has a
 * target of its own, so one that adds to the caller's returns the increment.
 */
public final class Subroutine {
  private final List<Type> parameters;
  private final Type result;
  private final Procedure procedure;

  public Subroutine(String name, List<Type> parameters, Type result) {
    this.parameters = List.copyOf(parameters);
    this.result = result;
    this.procedure =
        new Procedure(name, Packing.buffers(parameters), Packing.buffers(List.of(result)));
  }

  /** Writes the body, which may {@link #call} this. It can read constants and its arguments. */
  public void define(BiFunction<Code, List<Value>, Value> body) {
    Code code = new Code();
    Value value = body.apply(code, Packing.unpack(parameters, procedure.inputs()));
    Packing.pack(code, List.of(value.promote(result)), procedure.outputs());
    procedure.define(code.statements());
  }

  /** Writes a call. One that may print, draw, or exist only to reject is not {@code pure}. */
  public Value call(Code code, List<Value> arguments, boolean pure) {
    List<Value> promoted = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      promoted.add(arguments.get(i).promote(parameters.get(i)));
    }
    KernelCall call = code.call(procedure.name(), () -> new ProcedureKernel(procedure));
    call.inputs(Packing.tensors(code, promoted).toArray(new Tensor[0]));
    List<Buffer> outputs = new ArrayList<>();
    for (Buffer output : procedure.outputs()) {
      outputs.add(call.unsizedOutput(output.isInteger()));
    }
    (pure ? call.rejecting() : call.impure()).run();
    return Packing.unpack(List.of(result), outputs).getFirst();
  }
}
