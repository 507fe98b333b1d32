package org.alea.dsl.forward;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Memory;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.jspecify.annotations.Nullable;

/**
 * The derivative of a kernel along a direction, from the kernel's own adjoint: each element of a
 * result costs one call and one reverse call. Its inputs are the kernel's, and then the tangents of
 * the active ones.
 */
final class TangentKernel implements Kernel {
  private final Stmt.Call call;
  private final Map<Buffer, Memory> memories = new HashMap<>();
  private final Memory[] inputs;
  private @Nullable Operands inner;

  TangentKernel(Stmt.Call original, Set<Location> active) {
    // One buffer may be passed twice, so each operand gets memory of its own.
    List<Slice> slices = new ArrayList<>();
    for (Slice input : original.inputs()) {
      slices.add(new Slice(fresh(input.buffer(), active), input.offset(), input.length()));
    }
    List<Buffer> outputs = original.outputs().stream().map(each -> fresh(each, active)).toList();
    this.call =
        Directional.like(original, original.kernel(), slices, outputs, original.outputLengths());
    this.inputs = slices.stream().map(slice -> memory(slice.buffer())).toArray(Memory[]::new);
  }

  private Buffer fresh(Buffer buffer, Set<Location> active) {
    Buffer own = new Buffer("", buffer.isInteger(), Buffer.DYNAMIC);
    memories.put(own, new Memory(own, active.contains(buffer)));
    return own;
  }

  private Memory memory(Buffer buffer) {
    return Objects.requireNonNull(memories.get(buffer));
  }

  @Override
  public void forward(Operands outer) {
    if (inner == null) {
      inner = new Operands(call, this::memory, outer.machine());
    }
    Operands kernel = inner;
    System.arraycopy(outer.numbers(), 0, kernel.numbers(), 0, kernel.numbers().length);
    for (int i = 0; i < inputs.length; i++) {
      copy(outer.input(i), inputs[i]);
    }
    int height = outer.machine().stack().mark();
    run(kernel, outer);
    outer.machine().stack().reset(height);
    for (int i = 0; i < kernel.outputCount(); i++) {
      Operand result = outer.output(i);
      result.allocate(kernel.output(i).length());
      for (int k = 0; kernel.output(i).isActive() && k < result.length(); k++) {
        run(kernel, outer);
        kernel.output(i).adjoints()[k] = 1;
        kernel.runReverse();
        result.values()[k] = alongTangents(outer);
      }
    }
  }

  private static void copy(Operand from, Memory to) {
    to.allocate(from.length());
    if (from.isInteger()) {
      System.arraycopy(from.ints(), from.offset(), to.ints(), 0, from.length());
    } else {
      System.arraycopy(from.values(), from.offset(), to.values(), 0, from.length());
    }
    // A call that was rejected halfway back may have left some.
    Arrays.fill(to.adjoints(), 0);
  }

  private void run(Operands kernel, Operands outer) {
    for (int i = 0; i < inputs.length; i++) {
      kernel.input(i).bind(0, inputs[i].length());
    }
    for (int i = 0; i < kernel.outputCount(); i++) {
      kernel.output(i).allocate(outer.output(i).length());
      Arrays.fill(kernel.output(i).adjoints(), 0);
    }
    kernel.runForward();
  }

  /** The inputs' adjoints times their tangents. It leaves the adjoints zero. */
  private double alongTangents(Operands outer) {
    double sum = 0;
    int next = inputs.length;
    for (Memory input : inputs) {
      if (input.isActive()) {
        Operand tangent = outer.input(next++);
        double[] adjoints = input.adjoints();
        for (int j = 0; j < input.length(); j++) {
          sum += adjoints[j] == 0 || tangent.get(j) == 0 ? 0 : adjoints[j] * tangent.get(j);
          adjoints[j] = 0;
        }
      }
    }
    return sum;
  }
}
