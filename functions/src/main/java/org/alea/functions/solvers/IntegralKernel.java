package org.alea.functions.solvers;

import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Operands;
import org.alea.ad.run.Stack;
import org.alea.math.solvers.DoubleExponential;
import org.jspecify.annotations.Nullable;

/**
 * Integrates a function, and with it its derivatives by its parameters. The inputs are the two
 * limits, and the number is the relative tolerance. The field's scalar is x, and its state is xc.
 */
final class IntegralKernel extends SolverKernel {
  private static final int LOWER = 0;
  private static final int UPPER = 1;

  private final double[] complement = new double[1];
  private final double[] value = new double[1];
  private @Nullable DoubleExponential integrator;
  private double[] integrals = {};

  IntegralKernel(String name, Procedure procedure) {
    super(name, procedure);
  }

  @Override
  void solve(Operands operands, CompiledField field) {
    double a = operands.input(LOWER).get(0);
    double b = operands.input(UPPER).get(0);
    require(!Double.isNaN(b), "the upper limit", b, "a number");
    require(a <= b, "the lower limit", a, "at most the upper limit");
    require(a < b || Double.isFinite(a), "each limit", a, "finite if they are equal");
    double tolerance = positive("the relative tolerance", operands.number(0));
    if (field.bind(1) || integrator == null) {
      integrals = new double[1 + field.parameters()];
      integrator =
          new DoubleExponential(
              (x, xc, values) -> integrand(field, x, xc, values), integrals.length);
    }
    integrator.integrate(a, b, tolerance, integrals);
    operands.output(0).values()[0] = integrals[0];
    Stack stack = operands.machine().stack();
    if (field.varies(LOWER)) {
      stack.push(-atLimit(field, a));
    }
    if (field.varies(UPPER)) {
      stack.push(atLimit(field, b));
    }
    stack.push(integrals, 1, field.parameters());
  }

  private void integrand(CompiledField field, double x, double xc, double[] values) {
    complement[0] = xc;
    if (field.parameters() == 0) {
      field.evaluate(x, complement, values);
      return;
    }
    field.linearize(x, complement, value, values);
    values[0] = value[0];
    for (int i = 1; i < values.length && value[0] == 0; i++) {
      // Where the integrand has underflowed, its derivative is often 0 times infinity.
      values[i] = Double.isNaN(values[i]) ? 0 : values[i];
    }
  }

  private double atLimit(CompiledField field, double limit) {
    if (Double.isInfinite(limit)) {
      return 0;
    }
    complement[0] = 0;
    field.evaluate(limit, complement, value);
    return value[0];
  }

  @Override
  void pullBack(Operands operands, CompiledField field, double[] derivatives, int offset) {
    int next = field.pullBack(LOWER, derivatives, offset);
    next = field.pullBack(UPPER, derivatives, next);
    field.pullBack(derivatives, next);
  }
}
