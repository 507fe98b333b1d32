package org.alea.functions.solvers;

import java.util.stream.IntStream;
import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Directions;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Operands;
import org.alea.ad.run.Stack;
import org.alea.math.solvers.VectorField;
import org.jspecify.annotations.Nullable;

/**
 * One thread's instance of a {@link Closure}, for one call site. Its parameters are the elements of
 * the captured inputs that need a derivative.
 *
 * <p>A small function gets all its derivatives from one pass of forward mode. Any other takes a
 * reverse pass for each row of its Jacobian.
 */
final class CompiledField implements VectorField {
  private final Procedure procedure;
  private final Operands operands;
  private final int firstCaptured;
  private final Stack stack;
  private @Nullable FieldFrame plain;
  private @Nullable FieldFrame byRows;
  private @Nullable FieldFrame byColumns;
  private @Nullable FieldFrame carrying;
  private boolean triedColumns;
  private boolean triedCarrying;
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
      plain = adopt(operands.machine().open(procedure, false));
    }
    plain.load(calls, dimension);
    FieldFrame.copy(plain.forward(t, y), f, dimension);
  }

  @Override
  public void linearize(double t, double[] y, double[] f, double[] jacobian) {
    if (!triedColumns) {
      triedColumns = true;
      byColumns = open(new Directions(Directions.NONE, 0, variables().boxed().toList()));
    }
    if (byColumns == null) {
      linearizeByRows(t, y, f, jacobian);
      return;
    }
    byColumns.load(calls, dimension);
    double[] results = byColumns.forward(t, y);
    int columns = dimension + parameters;
    for (int row = 0; row < dimension; row++) {
      f[row] = results[row];
      for (int column = 0; column < columns; column++) {
        jacobian[row * columns + column] = results[(column + 1) * dimension + row];
      }
    }
  }

  @Override
  public boolean slopes(double t, double[] state, int initialConditions, double[] slopes) {
    if (!triedCarrying) {
      triedCarrying = true;
      carrying = open(new Directions(Closure.STATE, initialConditions, varying().boxed().toList()));
    }
    if (carrying == null) {
      return false;
    }
    int size = dimension * (1 + initialConditions + parameters);
    carrying.load(calls, size);
    FieldFrame.copy(carrying.forward(t, state), slopes, size);
    return true;
  }

  private void linearizeByRows(double t, double[] y, double[] f, double[] jacobian) {
    if (byRows == null) {
      byRows = adopt(operands.machine().open(procedure, true));
    }
    int bottom = stack.mark();
    byRows.load(calls, dimension);
    FieldFrame.copy(byRows.forward(t, y), f, dimension);
    int top = stack.mark();
    for (int row = 0; row < dimension; row++) {
      stack.reset(top);
      byRows.reverse(row, jacobian, row * (dimension + parameters));
    }
    stack.reset(bottom);
  }

  private @Nullable FieldFrame open(Directions directions) {
    return operands.machine().open(procedure, directions).map(this::adopt).orElse(null);
  }

  private FieldFrame adopt(Frame frame) {
    return new FieldFrame(frame, operands, firstCaptured, variables().toArray());
  }

  /** The procedure's inputs that hold parameters. */
  private IntStream varying() {
    return IntStream.range(firstCaptured, operands.inputCount())
        .filter(this::varies)
        .map(input -> input - firstCaptured + Closure.CAPTURED);
  }

  private IntStream variables() {
    return IntStream.concat(IntStream.of(Closure.STATE), varying());
  }
}
