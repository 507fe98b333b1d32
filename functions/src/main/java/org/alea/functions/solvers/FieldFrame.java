package org.alea.functions.solvers;

import java.util.Arrays;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Memory;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;

/** A frame of a {@link Closure}, or of its forward mode, with its memories at hand. */
final class FieldFrame {
  private final Frame frame;
  private final Operands operands;
  private final int firstCaptured;
  private final Memory time;
  private final Memory state;
  private final Memory result;

  /** The inputs whose adjoints make a row of the Jacobian. */
  private final Memory[] variables;

  private long loaded;

  FieldFrame(Frame frame, Operands operands, int firstCaptured, int[] variables) {
    this.frame = frame;
    this.operands = operands;
    this.firstCaptured = firstCaptured;
    this.time = frame.input(Closure.TIME);
    this.state = frame.input(Closure.STATE);
    this.result = frame.output(0);
    this.variables = Arrays.stream(variables).mapToObj(frame::input).toArray(Memory[]::new);
  }

  /** Takes the captured inputs of the solver's call with this number, unless it has them. */
  void load(long call, int stateLength) {
    if (loaded == call) {
      return;
    }
    state.allocate(stateLength);
    for (int i = firstCaptured; i < operands.inputCount(); i++) {
      Operand source = operands.input(i);
      Memory target = frame.input(i - firstCaptured + Closure.CAPTURED);
      target.allocate(source.length());
      if (source.isInteger()) {
        System.arraycopy(source.ints(), source.offset(), target.ints(), 0, source.length());
      } else {
        System.arraycopy(source.values(), source.offset(), target.values(), 0, source.length());
      }
    }
    loaded = call;
  }

  /** Runs the function, and returns the frame's own array of results. */
  double[] forward(double t, double[] y) {
    time.values()[0] = t;
    copy(y, state.values(), state.length());
    frame.forward();
    return result.values();
  }

  /** Most systems have a handful of states, for which a loop beats a call of arraycopy. */
  static void copy(double[] source, double[] target, int length) {
    for (int i = 0; i < length; i++) {
      target[i] = source[i];
    }
  }

  /** Writes the partials of one element of the latest result. */
  void reverse(int element, double[] partials, int offset) {
    if (result.isActive()) {
      result.adjoints()[element] = 1;
      frame.reverse();
    }
    int next = offset;
    for (Memory variable : variables) {
      double[] adjoints = variable.adjoints();
      for (int i = 0; i < variable.length(); i++) {
        partials[next++] = adjoints[i];
        adjoints[i] = 0;
      }
    }
  }
}
