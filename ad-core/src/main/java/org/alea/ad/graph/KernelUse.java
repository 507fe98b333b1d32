package org.alea.ad.graph;

import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Machine;
import org.alea.ad.run.Memory;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;

/**
 * One call of a kernel in a graph.
 *
 * @param call with whole buffers of fixed lengths for its inputs, but for those that are data
 * @param nodes the elements of the inputs that are no data, one after another
 * @param lengths of the outputs
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record KernelUse(Stmt.Call call, double[] numbers, int[] nodes, int[] lengths) {
  /** One thread's instance. */
  final class Instance {
    private final Operands operands;
    private boolean ended;

    Instance(Machine machine, boolean differentiated) {
      operands =
          new Operands(
              call,
              it -> new Memory(it, differentiated && !it.isConstant() && !it.isInteger()),
              machine);
    }

    /** Runs on some values, with each node's at a place, and tells whether it ended. */
    boolean forward(double[] values, int[] places) {
      System.arraycopy(numbers, 0, operands.numbers(), 0, numbers.length);
      int next = 0;
      for (int i = 0; i < operands.inputCount(); i++) {
        Operand input = operands.input(i);
        Slice slice = call.inputs().get(i);
        input.bind(slice.offset().intOr(0), slice.length().intOr(0));
        for (int k = 0; !input.isConstant() && k < input.length(); k++) {
          if (input.isInteger()) {
            input.ints()[k] = (int) values[places[next++]];
          } else {
            input.values()[k] = values[places[next++]];
          }
        }
      }
      for (int i = 0; i < lengths.length; i++) {
        operands.output(i).allocate(Math.max(lengths[i], 0));
      }
      int mark = operands.machine().stack().mark();
      try {
        operands.runForward();
        ended = true;
      } catch (Failure rejected) {
        operands.machine().stack().reset(mark);
        ended = false;
      }
      return ended;
    }

    Operand output(int position) {
      return operands.output(position);
    }

    /** Writes the outputs one after another, or NaN if the latest run did not end. */
    void copyOutputs(double[] values, int from) {
      int next = from;
      for (int i = 0; i < lengths.length; i++) {
        Operand output = operands.output(i);
        for (int k = 0; k < lengths[i]; k++) {
          values[next++] = ended && k < output.length() ? output.get(k) : Double.NaN;
        }
      }
    }

    /** Adds to the adjoints of the inputs, given those of the outputs from some place on. */
    void reverse(double[] adjoints, int from, int[] places) {
      int next = from;
      for (int i = 0; ended && i < lengths.length; i++) {
        Operand output = operands.output(i);
        if (output.isActive()) {
          System.arraycopy(
              adjoints, next, output.adjoints(), 0, Math.min(lengths[i], output.length()));
        }
        next += lengths[i];
      }
      if (ended) {
        operands.runReverse();
      }
      next = 0;
      for (int i = 0; ended && i < operands.inputCount(); i++) {
        Operand input = operands.input(i);
        for (int k = 0; input.isActive() && k < input.length(); k++) {
          adjoints[places[next + k]] += input.adjoints()[k];
          input.adjoints()[k] = 0;
        }
        next += input.isConstant() ? 0 : input.length();
      }
    }
  }
}
