package org.alea.functions.solvers;

import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.ad.run.Stack;
import org.alea.math.solvers.Dogleg;
import org.jspecify.annotations.Nullable;

/**
 * Solves a system of equations. The input is the guess, on which the root does not depend; the
 * numbers are the tolerances of the step and of the function, and the most steps.
 */
final class RootKernel extends SolverKernel {
  /** A looser step tolerance would save about one step, and leave the density rough. */
  private static final double LOOSEST_STEP_TOLERANCE = 1e-8;

  private @Nullable Dogleg solver;

  RootKernel(String name, Procedure procedure) {
    super(name, procedure);
  }

  @Override
  void solve(Operands operands, CompiledField field) {
    Operand guess = operands.input(0);
    requireFinite("an element of the guess", guess);
    double stepTolerance = operands.number(0);
    double functionTolerance = operands.number(1);
    require(stepTolerance >= 0, "the step tolerance", stepTolerance, "at least 0");
    require(functionTolerance >= 0, "the function tolerance", functionTolerance, "at least 0");
    double maxSteps = positive("max_num_steps", operands.number(2));
    int n = guess.length();
    if (field.bind(n) || solver == null) {
      solver = new Dogleg(field);
    }
    double[] root = operands.output(0).values();
    System.arraycopy(guess.values(), guess.offset(), root, 0, n);
    solver.solve(
        root, Math.min(stepTolerance, LOOSEST_STEP_TOLERANCE), functionTolerance, maxSteps);
    if (field.parameters() > 0) {
      Stack stack = operands.machine().stack();
      int offset = stack.reserve(n * field.parameters());
      solver.sensitivities(stack.values(), offset);
    }
  }

  @Override
  void pullBack(Operands operands, CompiledField field, double[] derivatives, int offset) {
    field.pullBack(derivatives, offset);
  }
}
