package org.alea.functions.solvers;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Memory;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.ad.run.Stack;
import org.alea.math.solvers.VectorField;
import org.jspecify.annotations.Nullable;

/**
 * One thread's instance of a {@link Closure}, for one call site. Its parameters are the elements of
 * the captured inputs that need a derivative. A Jacobian takes one forward pass, and a reverse pass
 * for each row.
 */
final class CompiledField implements VectorField {
  private final Procedure procedure;
  private final Operands operands;
  private final int firstCaptured;
  private final Stack stack;
  private @Nullable Instance plain;
  private @Nullable Instance differentiated;
  private int dimension;
  private int parameters;
  private long calls;

  CompiledField(Procedure procedure, Operands operands) {
    this.procedure = procedure;
    this.operands = operands;
    this.firstCaptured = operands.inputCount() - (procedure.inputs().size() - Closure.CAPTURED);
    this.stack = operands.machine().stack();
  }

  /**
   * Takes up the operands of a new call, and tells whether the sizes differ from the last one's.
   */
  boolean bind(int newDimension) {
    int count = 0;
    for (int i = firstCaptured; i < operands.inputCount(); i++) {
      count += varies(i) ? operands.input(i).length() : 0;
    }
    boolean resized = newDimension != dimension || count != parameters;
    dimension = newDimension;
    parameters = count;
    calls++;
    return resized;
  }

  /** Whether the call needs derivatives by one of its inputs. */
  boolean varies(int input) {
    return operands.isDifferentiated() && operands.input(input).isActive();
  }

  /**
   * In the reverse pass: adds, for each parameter in turn, the product of the output's adjoints
   * with that parameter's derivatives of the output.
   */
  void pullBack(double[] derivatives, int offset) {
    int next = offset;
    for (int i = firstCaptured; i < operands.inputCount(); i++) {
      next = pullBack(i, derivatives, next);
    }
  }

  /** The same for any one input. It returns where the next input's derivatives start. */
  int pullBack(int input, double[] derivatives, int offset) {
    double[] adjoints = operands.output(0).adjoints();
    int outputs = operands.output(0).length();
    int next = offset;
    for (int element = 0; varies(input) && element < operands.input(input).length(); element++) {
      double sum = 0;
      for (int i = 0; i < outputs; i++) {
        sum += adjoints[i] == 0 ? 0 : adjoints[i] * derivatives[next + i];
      }
      operands.input(input).addAdjoint(element, sum);
      next += outputs;
    }
    return next;
  }

  @Override
  public int dimension() {
    return dimension;
  }

  @Override
  public int parameters() {
    return parameters;
  }

  @Override
  public void evaluate(double t, double[] y, double[] f) {
    if (plain == null) {
      plain = new Instance(false);
    }
    plain.forward(t, y, f);
  }

  @Override
  public void linearize(double t, double[] y, double[] f, double[] jacobian) {
    if (differentiated == null) {
      differentiated = new Instance(true);
    }
    int bottom = stack.mark();
    differentiated.forward(t, y, f);
    int top = stack.mark();
    for (int row = 0; row < dimension; row++) {
      stack.reset(top);
      differentiated.reverse(row, jacobian);
    }
    stack.reset(bottom);
  }

  /** A frame, with its memories at hand. */
  private final class Instance {
    private final Frame frame;
    private final Memory time;
    private final Memory state;
    private final Memory result;

    /** The state, and the captured inputs that are parameters. */
    private final Memory[] variables;

    private long loaded;

    Instance(boolean withAdjoints) {
      frame = operands.machine().open(procedure, withAdjoints);
      time = frame.input(0);
      state = frame.input(1);
      result = frame.output(0);
      variables =
          Stream.concat(
                  Stream.of(state),
                  IntStream.range(firstCaptured, operands.inputCount())
                      .filter(CompiledField.this::varies)
                      .mapToObj(this::captured))
              .toArray(Memory[]::new);
    }

    private Memory captured(int input) {
      return frame.input(input - firstCaptured + Closure.CAPTURED);
    }

    private void load() {
      state.allocate(dimension);
      for (int i = firstCaptured; i < operands.inputCount(); i++) {
        Operand source = operands.input(i);
        Memory target = captured(i);
        target.allocate(source.length());
        if (source.isInteger()) {
          System.arraycopy(source.ints(), source.offset(), target.ints(), 0, source.length());
        } else {
          System.arraycopy(source.values(), source.offset(), target.values(), 0, source.length());
        }
      }
      loaded = calls;
    }

    void forward(double t, double[] y, double[] f) {
      if (loaded != calls) {
        load();
      }
      time.values()[0] = t;
      copy(y, state.values());
      frame.forward();
      copy(result.values(), f);
    }

    /** Most systems have a handful of states, for which a loop beats a call of arraycopy. */
    private void copy(double[] source, double[] target) {
      for (int i = 0; i < dimension; i++) {
        target[i] = source[i];
      }
    }

    void reverse(int row, double[] jacobian) {
      if (result.isActive()) {
        result.adjoints()[row] = 1;
        frame.reverse();
      }
      int next = row * (dimension + parameters);
      for (Memory variable : variables) {
        double[] adjoints = variable.adjoints();
        for (int i = 0; i < variable.length(); i++) {
          jacobian[next++] = adjoints[i];
          adjoints[i] = 0;
        }
      }
    }
  }
}
