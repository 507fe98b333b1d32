package org.alea.functions.solvers;

import java.util.Arrays;
import java.util.function.Function;
import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.ad.run.Stack;
import org.alea.math.solvers.OdeSolver;
import org.alea.math.solvers.Sensitivities;
import org.jspecify.annotations.Nullable;

/**
 * Solves an initial value problem. The inputs are the initial state, the initial time and the
 * output times; the numbers are the relative and absolute tolerances and the most steps.
 */
final class OdeKernel extends SolverKernel {
  private static final int STATE = 0;
  private static final int START = 1;
  private static final int TIMES = 2;

  private final Function<Sensitivities, OdeSolver> method;
  private @Nullable OdeSolver solver;
  private double[] state = {};
  private double[] slope = {};

  OdeKernel(String name, Procedure procedure, Function<Sensitivities, OdeSolver> method) {
    super(name, procedure);
    this.method = method;
  }

  @Override
  void solve(Operands operands, CompiledField field) {
    checkInputs(operands);
    Operand times = operands.input(TIMES);
    int n = operands.input(STATE).length();
    int outputs = operands.output(0).length();
    OdeSolver started = start(operands, field);
    Stack stack = operands.machine().stack();
    int sensitivities = state.length / n - 1;
    // For each time's slope, then for each sensitivity, a block as long as the output.
    int slopes = stack.reserve(field.varies(TIMES) ? outputs : 0);
    int derivatives = stack.reserve(Math.multiplyExact(sensitivities, outputs));
    for (int k = 0; k < times.length(); k++) {
      started.advance(times.get(k), operands.number(2), state, 0);
      System.arraycopy(state, 0, operands.output(0).values(), k * n, n);
      double[] saved = stack.values();
      for (int j = 0; j < sensitivities; j++) {
        for (int i = 0; i < n; i++) {
          saved[derivatives + j * outputs + k * n + i] = state[(j + 1) * n + i];
        }
      }
      if (field.varies(TIMES)) {
        field.evaluate(times.get(k), state, slope);
        System.arraycopy(slope, 0, stack.values(), slopes + k * n, n);
      }
    }
  }

  private void checkInputs(Operands operands) {
    requireFinite("an element of the initial state", operands.input(STATE));
    requireFinite("the initial time", operands.input(START));
    Operand times = operands.input(TIMES);
    requireFinite("an output time", times);
    double start = operands.input(START).get(0);
    require(times.get(0) > start, "the first output time", times.get(0), "after the initial time");
    for (int k = 1; k < times.length(); k++) {
      require(
          times.get(k) >= times.get(k - 1),
          "an output time",
          times.get(k),
          "at least the one before");
    }
    positive("the relative tolerance", operands.number(0));
    positive("the absolute tolerance", operands.number(1));
    positive("max_num_steps", operands.number(2));
  }

  /** Starts the solver. To start later by dt is to start from a state that is less by f dt. */
  private OdeSolver start(Operands operands, CompiledField field) {
    Operand initial = operands.input(STATE);
    int n = initial.length();
    int stateColumns = field.varies(STATE) ? n : 0;
    if (field.bind(n) || solver == null) {
      Sensitivities system = new Sensitivities(field, stateColumns + (field.varies(START) ? 1 : 0));
      solver = method.apply(system);
      state = new double[system.size()];
      slope = new double[n];
    }
    Arrays.fill(state, 0);
    System.arraycopy(initial.values(), initial.offset(), state, 0, n);
    for (int i = 0; i < stateColumns; i++) {
      state[(i + 1) * n + i] = 1;
    }
    double from = operands.input(START).get(0);
    if (field.varies(START)) {
      field.evaluate(from, state, slope);
      for (int i = 0; i < n; i++) {
        state[(stateColumns + 1) * n + i] = -slope[i];
      }
    }
    Operand times = operands.input(TIMES);
    solver.start(
        state, from, times.get(times.length() - 1), operands.number(0), operands.number(1));
    return solver;
  }

  @Override
  void pullBack(Operands operands, CompiledField field, double[] derivatives, int offset) {
    int next = offset;
    if (field.varies(TIMES)) {
      Operand output = operands.output(0);
      int n = operands.input(STATE).length();
      for (int i = 0; i < output.length(); i++) {
        operands.input(TIMES).addAdjoint(i / n, output.adjoints()[i] * derivatives[next++]);
      }
    }
    next = field.pullBack(STATE, derivatives, next);
    next = field.pullBack(START, derivatives, next);
    field.pullBack(derivatives, next);
  }
}
