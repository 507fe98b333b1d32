package org.alea.ad.run;

import java.util.function.Function;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Stmt;

/**
 * One thread's instance of a call site: the kernel, and what it is called with.
 *
 * <p>In the reverse pass the values lie in the released part of the stack. A kernel that pushes
 * there, as by running a frame forward, first copies what it needs.
 */
public final class Operands {
  private final Stmt.Call call;
  private final Kernel kernel;
  private final Machine machine;
  private final boolean differentiated;
  private final double[] numbers;
  private final Operand[] inputs;
  private final Operand[] outputs;

  public Operands(Stmt.Call call, Function<Buffer, Memory> memory, Machine machine) {
    this.call = call;
    this.kernel = Kernel.of(call);
    this.machine = machine;
    this.numbers = new double[call.numbers().size()];
    this.inputs = new Operand[call.inputs().size()];
    this.outputs = new Operand[call.outputs().size()];
    for (int i = 0; i < inputs.length; i++) {
      Buffer buffer = call.inputs().get(i).buffer();
      inputs[i] = new Operand(memory.apply(buffer), buffer.isConstant());
    }
    for (int i = 0; i < outputs.length; i++) {
      outputs[i] = new Operand(memory.apply(call.outputs().get(i)), false);
    }
    this.differentiated = anyActive(inputs) && anyActive(outputs);
  }

  private static boolean anyActive(Operand[] operands) {
    for (Operand operand : operands) {
      if (operand.isActive()) {
        return true;
      }
    }
    return false;
  }

  public double number(int position) {
    return numbers[position];
  }

  /** A number that is an integer, such as a size. */
  public int integer(int position) {
    return (int) numbers[position];
  }

  /** All the numbers. An engine writes them; a kernel only reads. */
  public double[] numbers() {
    return numbers;
  }

  public Operand input(int position) {
    return inputs[position];
  }

  public int inputCount() {
    return inputs.length;
  }

  public Operand output(int position) {
    return outputs[position];
  }

  public int outputCount() {
    return outputs.length;
  }

  /** Whether a reverse call will follow. */
  public boolean isDifferentiated() {
    return differentiated;
  }

  public Machine machine() {
    return machine;
  }

  /** For engines: runs the kernel, once the numbers, inputs and output lengths are set. */
  public void runForward() {
    int before = machine.stack().mark();
    try {
      kernel.forward(this);
    } catch (Failure failure) {
      throw failure.at(call.site());
    }
    if (differentiated) {
      Stack stack = machine.stack();
      boolean withValues = kernel.needsValues();
      stack.push(stack.mark() - before);
      stack.push(numbers, 0, numbers.length);
      for (Operand input : inputs) {
        input.save(stack, withValues);
      }
      for (Operand output : outputs) {
        output.save(stack, withValues);
      }
    }
  }

  /** For engines: runs the adjoint of the latest forward call that has not had one. */
  public void runReverse() {
    if (!differentiated) {
      return;
    }
    Stack stack = machine.stack();
    boolean withValues = kernel.needsValues();
    for (int i = outputs.length - 1; i >= 0; i--) {
      outputs[i].restore(stack, withValues);
    }
    for (int i = inputs.length - 1; i >= 0; i--) {
      inputs[i].restore(stack, withValues);
    }
    System.arraycopy(stack.values(), stack.release(numbers.length), numbers, 0, numbers.length);
    int saved = (int) stack.pop();
    if (withValues && isUnreadAndNotFinite()) {
      stack.release(saved);
      return;
    }
    kernel.reverse(this);
    for (Operand output : outputs) {
      output.clearAdjoints();
    }
  }

  /** An adjoint of 0 stops a NaN or infinite partial, in a kernel as in scalar code. */
  private boolean isUnreadAndNotFinite() {
    boolean finite = true;
    for (Operand output : outputs) {
      for (int i = 0; output.isActive() && i < output.length(); i++) {
        if (output.adjoints()[i] != 0) {
          return false;
        }
        finite &= Double.isFinite(output.get(i));
      }
    }
    return !finite;
  }
}
